// What only a browser can show of sounds, themes, the end of a game, and a projector.
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { button, card, clear, deck, download, drawing, drop, open, test, turn } from "./support.js";

const EIGHT = "layout=1 2 3 4/1 2 3 4&delay=3600";
const FLAWLESS = [1, 2, 3, 4, 5, 1, 6, 2, 7, 3, 8, 4];

/** Returns a function that gives the pitches of the tones that were started since it was last called. */
async function listen(page: Page): Promise<() => Promise<number[]>> {
  await page.addInitScript(() => {
    const pitches: number[] = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 20) pitches.push(Math.round(value));
      return set.call(this, value, time);
    };
    Object.assign(window, { pitches });
  });
  return () => page.evaluate("pitches.splice(0)");
}

test("a flip, a miss, a match and a win each sound their own way, until the sound is muted", async ({ page }) => {
  const heard = await listen(page);
  await open(page, EIGHT);
  const sounds: string[] = [];
  for (const number of FLAWLESS) {
    await turn(page, number);
    sounds.push((await heard()).join());
  }
  const [flip, miss, , , , match] = sounds;
  expect(sounds.slice(0, -1)).toEqual([flip, miss, flip, miss, flip, match, flip, match, flip, match, flip]);
  expect(new Set(["", flip, miss, match, sounds[11]]).size).toBe(5);

  await button(page, "Mute").click();
  await page.reload();
  await button(page, "Play again").click();
  await turn(page, 1);
  expect(await heard()).toEqual([]);
  await button(page, "Unmute").click();
  expect((await heard()).join()).toBe(flip);
});

test("each theme is picked by its picture, and has backs of its own", async ({ page }) => {
  await open(page);
  const backs = new Set();
  const themes = ["Animals", "Food", "Vehicles", "Sea", "Shapes", "Toys", "Garden", "Numbers", "Letters"];
  for (const theme of themes) {
    await button(page, "New game").click();
    await page.getByRole("radio", { name: theme }).check();
    await button(page, "Start").click();
    backs.add(await page.locator(".card .back").first().evaluate((back) => getComputedStyle(back).backgroundImage));
  }
  expect(backs.size).toBe(themes.length);
});

test("the winner is the largest text, and all of the end is in sight on a phone held sideways", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 320 });
  await open(page, `${EIGHT}&players=Tom,Mia`);
  await turn(page, ...FLAWLESS);
  const winner = page.getByRole("heading", { name: "Tom wins!" });
  const starsOf = (name: string) => page.getByRole("listitem").filter({ hasText: name }).getByRole("img", { name: "3 of 3 stars" });
  for (const part of [winner, starsOf("Tom"), starsOf("Mia"), button(page, "Play again")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const sizes = await page.locator(".result :is(h2, p, button, .name, .score)").evaluateAll((all) => all.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)));
  expect(sizes[0]).toBeGreaterThan(1.5 * Math.max(...sizes.slice(1)));

  await button(page, "Try 3 × 4").click();
  await expect(page.getByRole("button", { name: "face down" })).toHaveCount(12);
  await button(page, "Progress").click();
  await expect(page.getByRole("heading", { name: "3 stars" })).toBeVisible();
});

test("a helping hand shows with motion turned off too", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await button(page, "New game").click();
  await page.getByLabel("Helping hand for player 1").check();
  await button(page, "Start").click();
  await expect(page.getByRole("img", { name: "has a helping hand" })).toBeVisible();

  await open(page, `${EIGHT}&help`);
  const glow = (col: number) => card(page, col, 1).locator(".back").evaluate((back) => getComputedStyle(back).boxShadow);
  await turn(page, 1, 2, 5);
  await expect(page.getByRole("status")).toContainText("Hint: try column 1, row 1");
  expect(await glow(1)).not.toBe(await glow(2));
});

test("a challenge goes by a link or by a copy of the page, and the friend sees both results", async ({ page, otherDevice }) => {
  await open(page);
  await clear(page, true);
  const faces = await page.locator(".board").innerText();
  await button(page, "Challenge").click();
  await page.getByLabel("Your name").fill("<b>Ella");
  const link = await page.getByLabel("The link").inputValue();
  const copy = pathToFileURL(await download(page, "Download a copy")).href;

  for (const address of [link, copy]) {
    const friend = await otherDevice();
    await open(friend, "", address);
    await expect(friend.locator(".occasion")).toHaveText("Beat <b>Ella: 9 turns");
    await expect(friend.getByRole("status")).toContainText("Beat <b>Ella: 9 turns");
    await clear(friend);
    await expect(friend.locator(".board")).toHaveText(faces, { useInnerText: true });
    await expect(friend.getByRole("heading", { name: "You beat <b>Ella!" })).toBeVisible();
    await expect(friend.locator(".standings .score")).toHaveText(["8 turns", "9 turns"]);
  }
});

test("numbered backs can be called out, on the full screen", async ({ page }) => {
  await open(page, "numbered&faces=animals");
  await expect(page.locator(".back")).toHaveText(Array.from({ length: 16 }, (_, index) => `${index + 1}`));
  await expect(card(page, 3, 2)).toHaveAccessibleName("Column 3, row 2: face down, number 7");
  await button(page, "Full screen").click();
  await expect(page.locator("header")).toBeHidden();
  await button(page, "Leave full screen").click();
  await expect(page.locator("header")).toBeVisible();
});

const WORDS = [
  ["rubber", "Radiergummi"],
  ["pencil sharpener", "Bleistiftspitzer"],
  ["speed limit", "Geschwindigkeitsbegrenzung"],
  ["butterfly", "Schmetterling"],
  ["A cup of tea, please", "Eine Tasse Tee, bitte"],
  ["library", "图书馆在哪里"],
  ["WWW", "MAMMUT"],
  ["sight", "достопримечательность"],
];

for (const [width, height, smallest] of [[360, 640, 14], [640, 360, 11.4], [1280, 720, 20]]) {
  test(`words are readable and whole at ${width} x ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, `open&deck=${deck(WORDS)}`);
    await page.evaluate(() => document.fonts.ready);
    const faces = await page.locator(".board .face").evaluateAll((all) => all.map((face) => {
      // Within one text node, a line may end only at a space or between Chinese characters.
      const lines = (node: Node, word: RegExpExecArray) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return range.getClientRects().length;
      };
      const words = [...face.childNodes].flatMap((node) => [...(node.nodeValue ?? "").matchAll(/[^ \u4e00-\u9fff]+/g)].map((word) => lines(node, word)));
      const isCut = face.scrollHeight > (face.parentElement?.clientHeight ?? 0);
      return { text: face.textContent, size: Number.parseFloat(getComputedStyle(face).fontSize), isBroken: isCut || words.some((count) => count > 1) };
    }));
    expect(faces.map((face) => face.text).sort()).toEqual(WORDS.flat().sort());
    expect(faces.filter((face) => face.size < smallest || face.isBroken)).toEqual([]);
  });
}

test("a word game's pile has its words, and places are told only to a screen reader", async ({ page }) => {
  await open(page, `${EIGHT}&deck=${deck(WORDS.slice(0, 4))}`);
  await turn(page, 1, 5);
  await expect(page.locator(".pile")).toHaveText("rubber");
  await expect(page.getByRole("status")).toContainText("at column 1, row 2");
  await expect(page.locator("main")).not.toContainText("column");
});

test("a mouse that slips still turns a picture", async ({ page }) => {
  await open(page);
  await drop(page, { "a.svg": drawing("a"), "b.svg": drawing("b") });
  await page.getByLabel("Title").fill("Two");
  await button(page, "New game").click();
  for (const label of ["Two", "Always open"]) await page.getByLabel(label).check();
  await button(page, "Start").click();
  await card(page, 1, 1).hover({ position: { x: 60, y: 60 } });
  await page.mouse.down();
  await card(page, 1, 1).hover({ position: { x: 100, y: 90 } });
  await page.mouse.up();
  await expect(card(page, 1, 1)).toHaveAccessibleName(/just turned/);
});

test("a screen reader hears a new game in a region that was there before, and a refusal each time", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("status")).not.toBeEmpty();
  await button(page, "New game").click();
  await page.getByRole("status").evaluate((status) => {
    const heard: string[] = [];
    new MutationObserver(() => heard.push(status.textContent ?? "")).observe(status, { childList: true, characterData: true, subtree: true });
    Object.assign(window, { heard });
  });
  await button(page, "Start").click();
  await turn(page, 1, 1, 1);
  const heard: string[] = await page.evaluate("heard");
  expect(heard[0]).toMatch(/4 columns and 4 rows.*arrow keys.*your turn/);
  expect(heard.filter((words) => words.includes("same card twice"))).toHaveLength(2);
});
