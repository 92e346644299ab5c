// Prints the page's figures for docs/performance.md: `npm run speed`.
// With RELEASED_PAGE, the path of release fb28220's page, the first card is timed against that.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { type BrowserContext, chromium, expect, type Locator, type Page } from "@playwright/test";
import { button, card, clear, download, open, PAGE, pairs, test, skipMeeting } from "../tests/support.js";

const RUNS = Number(process.env.RUNS ?? 21);
const LIST = Array.from({ length: 200 }, (_, row) => [`word ${row}`, `Wört ${row}`]);
const STUDY = `study=1&deck=${deflateRawSync(JSON.stringify({ pairs: LIST })).toString("base64url")}`;
const PAGES: Record<string, string> = { today: PAGE };
if (process.env.RELEASED_PAGE) PAGES.fb28220 = pathToFileURL(process.env.RELEASED_PAGE).href;

const median = (times: number[]) => Math.round([...times].sort((a, b) => a - b)[times.length >> 1]);
let profiles = 0;

/** A profile on disk, since a private window keeps its database in memory. */
async function newProfile(): Promise<BrowserContext> {
  const folder = test.info().outputPath(`profile-${profiles++}`);
  const context = await chromium.launchPersistentContext(folder, test.info().project.use.launchOptions);
  await context.addInitScript(() => {
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => now() + ahead;
    addEventListener("click", () => { ahead += 600; }, true);
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".card, .met")) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      console.info(now());
    }).observe(document, { childList: true, subtree: true });
  });
  // The browser's own start is not to be timed.
  await context.pages()[0].waitForTimeout(1500);
  return context;
}

/** Games and rounds of study in turn, an hour apart and with no ids, as release fb28220 wrote them. */
async function linesOf(page: Page, games: number): Promise<string[]> {
  for (const fragment of ["", STUDY]) {
    await open(page, fragment);
    await clear(page, true);
  }
  await button(page, "Progress").click();
  const played = readFileSync(await download(page, "Download my history"), "utf8").trim().split("\n");
  return Array.from({ length: games }, (_, game) => {
    const { version, took_ms, save } = JSON.parse(played[game % 2]);
    if (save.study) save.faces = LIST.slice(game % 190, (game % 190) + 8);
    return JSON.stringify({ version, ended: new Date(Date.now() - (games - game) * 3_600_000).toISOString(), took_ms, id: game, save });
  });
}

async function storeAsReleased(context: BrowserContext, lines: string[]): Promise<void> {
  const blank = test.info().outputPath("blank.html");
  writeFileSync(blank, "");
  const [page] = context.pages();
  await page.goto(pathToFileURL(blank).href);
  await page.evaluate((lines) => {
    for (const [at, line] of lines.entries()) localStorage.setItem(`memory.played.${at}`, line);
  }, lines);
  // Nor is the browser's writing of these to be timed.
  await page.waitForTimeout(lines.length ? 2000 : 0);
}

async function firstCard(context: BrowserContext, address: string, rest: number): Promise<number> {
  const page = await context.newPage();
  // Looking for an element would run Playwright's own script in the page, and be timed with it.
  const told = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(address);
  const time = Number((await told).text());
  await page.waitForTimeout(rest);
  await page.close();
  return time;
}

/** From the click until the layout is done. */
function timeClick(target: Locator): Promise<number> {
  return target.evaluate((element: HTMLElement) => {
    const start = Date.now();
    element.click();
    document.body.getBoundingClientRect();
    return Date.now() - start;
  });
}

async function addGames(page: Page, lines: string[]): Promise<void> {
  const file = test.info().outputPath("history.jsonl");
  writeFileSync(file, lines.join("\n"));
  await button(page, "Progress").click();
  await page.getByLabel("Open histories").setInputFiles(file);
  await button(page, "Add these games to my own").click({ timeout: 120_000 });
  const stored = () => page.evaluate(async () => {
    const request = (await memoryDatabase()).transaction("games").objectStore("games").count();
    return new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  });
  await expect.poll(stored, { timeout: 300_000 }).toBe(lines.length);
}

for (const games of [0, 5000]) {
  test(`the first card, with ${games} games`, async ({ page }) => {
    const lines = await linesOf(page, games);
    const times: Record<string, number[]> = {};
    const note = (name: string, time: number) => { times[name] = [...(times[name] ?? []), time]; };
    for (let run = 0; run < RUNS; run++) {
      for (const [name, address] of Object.entries(PAGES)) {
        const context = await newProfile();
        await storeAsReleased(context, lines);
        note(`first visit, ${name}`, await firstCard(context, address, games ? 4000 : 300));
        note(`later visit, ${name}`, await firstCard(context, address, games ? 1000 : 300));
        note(`study link, ${name}`, await firstCard(context, `${address}#${STUDY}`, 0));
        await context.close();
      }
    }
    for (const name of Object.keys(times).sort()) console.log(`${games} games, ${name}: ${median(times[name])} ms`);
  });
}

for (const games of [1, 5000, 50_000]) {
  test(`the last flip and the next deal, with ${games} games`, async ({ page: scratch }) => {
    const context = await newProfile();
    const [page] = context.pages();
    await open(page);
    await addGames(page, await linesOf(scratch, games));
    console.log(`${games} games, all read after ${Math.round(await firstCard(context, `${PAGE}#${STUDY}`, 0))} ms`);

    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (const [name, fragment] of [["study", STUDY], ["even bot", "vs=even"]]) {
      await open(page, fragment);
      const [flips, deals]: number[][] = [[], []];
      for (let round = 0; round < 5; round++) {
        // The bot would start every other round, so each is a first.
        if (name !== "study") await open(page, `${fragment}&seed=${round}`);
        await skipMeeting(page);
        const places = (await pairs(page)).flat();
        const times = [];
        for (const [col, row] of places) times.push(await timeClick(card(page, col, row)));
        flips.push(times[places.length - 1]);
        deals.push(await timeClick(page.locator("#again")));
      }
      console.log(`${games} games, ${name}: last flip ${median(flips)} ms, next deal ${median(deals)} ms`);
    }
    await context.close();
  });
}

test("500 photos", async () => {
  const context = await newProfile();
  const [page] = context.pages();
  await open(page);
  // Noise, which makes a larger JPEG than a photo does.
  await page.evaluate(async () => {
    const dataTransfer = new DataTransfer();
    const canvas = new OffscreenCanvas(360, 360);
    const noise = new ImageData(360, 360);
    for (let photo = 0; photo < 500; photo++) {
      for (let at = 0; at < noise.data.length; at++) noise.data[at] = at % 4 === 3 ? 255 : 255 * Math.random();
      canvas.getContext("2d")?.putImageData(noise, 0, 0);
      dataTransfer.items.add(new File([await canvas.convertToBlob({ type: "image/jpeg" })], `photo ${photo}.jpg`));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.locator(".facts")).toHaveText("500 pairs", { timeout: 120_000 });
  await page.waitForTimeout(10_000);
  await page.reload();
  await expect(page.locator(".pair img")).toHaveCount(100);
  await button(page, "All lists").click();
  const backup = readFileSync(await download(page, "Download a backup"), "utf8");
  expect(backup.match(/^\["media\//gm)).toHaveLength(500);
  console.log(`500 photos: a backup of ${Math.round(backup.length / 1e6)} MB, first card after ${Math.round(await firstCard(context, PAGE, 0))} ms`);
  await context.close();
});

test("a class's report after a year", async ({ page: scratch }) => {
  const [PUPILS, ROUNDS] = [26, 600];
  const rounds = (await linesOf(scratch, 2 * ROUNDS)).map((line) => JSON.parse(line)).filter((line) => line.save.study);
  const paths = Array.from({ length: PUPILS }, (_, pupil) => {
    const own = { people: [{ id: `${pupil}`, name: `Pupil ${pupil}` }], list: { id: "1", title: "Words" } };
    const path = test.info().outputPath(`${pupil}.jsonl`);
    writeFileSync(path, rounds.map((round) => JSON.stringify({ ...round, ...own, id: pupil })).join("\n"));
    return path;
  });
  const context = await newProfile();
  const [page] = context.pages();
  await open(page);
  await button(page, "Progress").click();
  const timed = async (name: string, act: () => Promise<unknown>) => {
    const start = Date.now();
    await act();
    await expect(page.locator(".summary")).toContainText(`of ${PUPILS} pupils`, { timeout: 120_000 });
    console.log(`${PUPILS * ROUNDS} rounds in a report, ${name}: ${Date.now() - start} ms`);
  };
  await timed("dropped at once", () => page.getByLabel("Open histories").setInputFiles(paths));
  await page.waitForTimeout(5000);
  await timed("opened after a reload", () => page.reload());
  await timed("other days", () => page.getByLabel("Days").selectOption("All days"));
  console.log(`and the first card after ${Math.round(await firstCard(context, PAGE, 0))} ms`);
  await context.close();
});
