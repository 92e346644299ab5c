import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { addPerson, button, card, clear, data, download, drawing, drop, dropFile, face, hasFaces, messages, open, pairs, paste, program, skipMeeting, test, words } from "./support.js";

const HOSTILE = ["<img src=x onerror=alert(1)>", "</script><script>alert(2)</script>"];

test("a list shows its pairs at once, and a wrong guess is mended by a button", async ({ page }) => {
  await open(page);
  await paste(page, "owl,noun,Eule\ngoat,animal,Ziege");
  await hasFaces(page, ["owl", "noun", "goat", "animal"]);
  await button(page, "Use it").click();
  await hasFaces(page, ["owl", "Eule", "goat", "Ziege"]);
  for (const name of ["libreoffice.xlsx", "libreoffice.xls", "libreoffice.ods"]) {
    await dropFile(page, data(`lists/${name}`), name);
    await expect(page.locator("main").getByRole("status")).toContainText(new RegExp(`${name} gave \\d+ pairs. Read as a workbook`));
    await expect(face(page, "Front", 1)).toHaveValue("3 x 4");
  }
  await page.getByLabel("Sheet").selectOption("Week 2");
  await hasFaces(page, ["owl", "Eule", "goat", "Ziege"]);
  await button(page, "Cards").click();
  await expect(page.locator(".list-tile")).toHaveCount(4);
});

test("a list is typed row by row from the keyboard, and goes out as CSV", async ({ page }) => {
  await open(page);
  await button(page, "Cards").click();
  await button(page, "Start an empty list").click();
  await page.keyboard.type("Week 3");
  await face(page, "Front", 3).click();
  await page.keyboard.type("the owl\ndie Eule\ngoat\nZiege");
  await button(page, "Note for pair 4").click();
  await page.keyboard.type("with horns");
  await page.getByLabel("Fronts are in").selectOption("English");
  await page.getByLabel("Backs are in").selectOption("German");
  await page.reload();

  await expect(page.getByLabel("Note of pair 4")).toHaveValue("with horns");
  const csv = await download(page, "Download as CSV");
  expect(csv).toMatch(/Week 3\.csv$/);
  expect(program(["deck", csv])).toBe("the owl\tdie Eule\ngoat\tZiege\n");
});

test("what is deleted comes back, at once or after a reload, until it is erased", async ({ page }) => {
  await open(page);
  await paste(page, words(2));
  await button(page, "Remove pair 1").click();
  await hasFaces(page, ["q1", "a1"]);
  await button(page, "Undo").click();
  await hasFaces(page, ["q0", "a0", "q1", "a1"]);
  await button(page, "Delete this list").click();
  await page.reload();
  await button(page, "Deleted things (1)").click();
  await page.getByRole("button", { name: "Erase: the list" }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Bring back: the list" }).click();
  await button(page, "Cards").click();
  await expect(page.locator(".list-tile")).toContainText("2 pairs");
});

test("a long list is searched, and shows more when asked", async ({ page }) => {
  await open(page);
  await paste(page, words(250));
  await expect(page.locator(".pair")).toHaveCount(100);
  await button(page, "Show more (150 left)").click();
  await expect(page.locator(".pair")).toHaveCount(200);
  await page.getByLabel("Find a word").fill("A249");
  await face(page, "Back", 250).fill("changed");
  await hasFaces(page, ["q249", "changed"]);
});

test("study brings a missed pair back, and keeps the progress", async ({ page }) => {
  await open(page);
  await paste(page, words(20));
  await button(page, "Study them").click();
  await clear(page, true);
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Missed: q0 = a0; q1 = a1.");
  await button(page, "Next round").click();
  await skipMeeting(page);
  for (const front of ["q0", "q1", "q8"]) await expect(page.getByRole("button", { name: `the front ${front}` }).first()).toBeVisible();
  await button(page, "Progress").click();
  await expect(page.getByText("Of 20 pairs: 12 new, 3 being learned, 5 known.")).toBeVisible();
  await expect(page.getByRole("row", { name: "q0 = a0 1 of 1 q1" })).toBeVisible();
});

test("a copy of the page carries the list, and markup stays text", async ({ page, otherDevice }) => {
  await open(page);
  await paste(page, `${HOSTILE[0]}\t${HOSTILE[1]}\n犬\tكلب`);
  await page.getByLabel("Title").fill(HOSTILE[1]);
  await button(page, "Hand them out").click();
  const pupil = await otherDevice();
  await open(pupil, "", pathToFileURL(await download(page, "Download a copy of the page")).href);
  await clear(pupil);
  expect((await pupil.locator(".board .face").allInnerTexts()).sort()).toEqual([...HOSTILE, "犬", "كلب"].sort());
  await expect(pupil.locator(".homework")).toHaveText(HOSTILE[1]);
  await expect(pupil).toHaveTitle(HOSTILE[1]);
  await expect(pupil.locator("#app img, #app script")).toHaveCount(0);

  // On the whole page it is a guest, and typing into it goes on in a copy.
  await open(pupil);
  await button(pupil, "Cards").click();
  await pupil.locator(".list-tile").click();
  await face(pupil, "Front", 2).click();
  await pupil.keyboard.press("End");
  await pupil.keyboard.type(" dog");
  await expect(face(pupil, "Front", 2)).toHaveValue("犬 dog");
  await expect(messages(pupil)).toContainText("your own copy");

  await button(page, "Print cards").click();
  await expect(page.locator(".printed")).toHaveText([...HOSTILE, "犬", "كلب"]);
});

test("pictures are scaled down, kept, and handed out", async ({ page, otherDevice }) => {
  await open(page);
  await drop(page, { "red_fox.png": await page.screenshot(), "owl.svg": drawing("O"), "broken.png": "no", "IMG_1.HEIC": "no" });
  await expect(messages(page)).toContainText("Left out broken.png");
  await expect(messages(page)).toContainText("IMG_1.HEIC: this browser cannot read HEIC");
  await page.getByLabel("Its file's name").check();
  await drop(face(page, "Back", 2), { "night.svg": drawing("N", "navy") });
  await expect(page.getByAltText("picture of night")).toBeVisible();
  await page.reload();
  for (const name of ["red fox", "owl"]) await expect(page.getByAltText(`picture of ${name}`)).toHaveJSProperty("naturalWidth", 360);

  await button(page, "Hand them out").click();
  await page.getByLabel("A game").check();
  const pupil = await otherDevice();
  await open(pupil, "", pathToFileURL(await download(page, "Download a copy of the page")).href);
  await expect(pupil.locator("img")).toHaveCount(0);
  await clear(pupil);
  await expect(pupil.locator(".board img")).toHaveCount(3);
  await expect(pupil.locator(".board .captioned")).toHaveText("owl");
  await expect(card(pupil, 1, 1)).toHaveAccessibleName(/owl|red fox/);
});

test("a backup takes everything to another device", async ({ page, otherDevice }) => {
  await open(page, "rows=2&cols=2&players=Ann");
  await clear(page);
  await drop(page, { "owl.svg": drawing("O") });
  await button(page, "All lists").click();
  const backup = readFileSync(await download(page, "Download a backup"));

  const other = await otherDevice();
  await open(other);
  await drop(other, { "backup.jsonl": backup });
  await expect(messages(other)).toContainText("Restored 1 person, 1 list and 1 game.");
  await button(other, "Cards").click();
  await other.reload();
  await expect(other.locator(".list-tile img")).toHaveJSProperty("naturalWidth", 360);
  await expect(other.locator("#who")).toContainText("Ann");
});

test("a slip of the mouse on a picture drags no file", async ({ page }) => {
  await open(page);
  await drop(page, { "a.svg": drawing("A"), "b.svg": drawing("B") });
  await button(page, "Study them").click();
  await skipMeeting(page);
  await page.evaluate(() => addEventListener("dragstart", () => { document.title = "dragged"; }));
  await card(page, 1, 1).locator("img").dragTo(card(page, 2, 2));
  await expect(page).not.toHaveTitle("dragged");
  await expect(card(page, 1, 1)).toBeVisible();
});

test("a video among photos is left out by name", async ({ page }) => {
  await open(page);
  await button(page, "Cards").click();
  await page.getByLabel("Choose a file").setInputFiles([
    { name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(drawing("A")) },
    { name: "clip.mp4", mimeType: "video/mp4", buffer: Buffer.from(words(2)) },
  ]);
  await expect(messages(page)).toContainText("Left out clip.mp4: a card cannot show a video.");
  await expect(page.locator(".pair")).toHaveCount(1);
});

test("a button that removes itself passes the focus on", async ({ page }) => {
  await open(page);
  await addPerson(page, "Ann");
  await addPerson(page, "Bo");
  await button(page, "Change to Ann").press("Enter");
  await expect(button(page, "Playing: Ann")).toBeFocused();

  await paste(page, words(102));
  await button(page, "Show more (2 left)").press("Enter");
  await expect(page.locator(".pair").nth(100)).toBeFocused();
  await page.getByLabel("Type or paste more pairs").fill("owl - Eule");
  await button(page, "Add these").press("Enter");
  await expect(page.getByLabel("Type or paste more pairs")).toBeFocused();
  await button(page, "Remove pair 1").press("Enter");
  await button(page, "Close this message").press("Enter");
  await expect(messages(page)).toBeFocused();
});

test("an Anki package brings its pictures and sounds, also into a handout", async ({ page, otherDevice }) => {
  /** Notes the length of each sound that comes to play. */
  const listen = (listener: Page) => listener.evaluate(() => {
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = async function () {
      await play.call(this);
      document.title = `heard ${this.duration.toFixed(1)}`;
    };
  });
  await open(page);
  await dropFile(page, data("anki/media.apkg"), "Birds.apkg");
  await hasFaces(page, ["owl", "Eule", "", "Kreis", "goat", "Ziege", "snail", "Schnecke"]);
  await expect(page.getByAltText("picture of grün & rund")).not.toHaveJSProperty("naturalWidth", 0);
  await listen(page);
  await button(page, "Play the sound of back of pair 1").click();
  await expect(page).toHaveTitle("heard 0.2");

  await button(page, "Hand them out").click();
  await page.getByLabel("A game").check();
  const pupil = await otherDevice();
  await open(pupil, "", pathToFileURL(await download(page, "Download a copy of the page")).href);
  await listen(pupil);
  const [front, back] = (await pairs(pupil)).flat().map(([col, row]) => card(pupil, col, row));
  await front.click();
  await back.click();
  await expect(pupil).toHaveTitle("heard 0.2");
});

test("a Word file and JSON are lists, and a PDF is told what it is", async ({ page }) => {
  await open(page);
  for (const name of ["word-table.docx", "objects.json"]) {
    await dropFile(page, data(`lists/${name}`), name);
    await expect(page.getByText(`${name} gave 3 pairs`)).toBeVisible();
    await expect(face(page, "Back", 1)).toHaveValue("Eule");
  }
  await drop(page, { "week.pdf": "%PDF-1.7" });
  await expect(page.getByText("week.pdf cannot be used: it is a PDF")).toBeInViewport();
});
