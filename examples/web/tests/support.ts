import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { type BrowserContext, test as base, expect, type Frame, type Locator, type Page } from "@playwright/test";

export const PAGE = new URL("../dist/memory.html", import.meta.url).href;
const root = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const data = (name: string) => root(`memory-core/tests/data/${name}`);
export const released = (name: string) => readFileSync(root(`examples/web/tests/released/${name}`), "utf8");

/**
 * A test taps faster than a person could, and the page would take that for double taps.
 * So each click moves the clock on by which the page tells them.
 */
function tapAtLeisure(context: BrowserContext) {
  return context.addInitScript(() => {
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => now() + ahead;
    addEventListener("click", () => { ahead += 600; }, true);
  });
}

/** Every test fails on an error in the page, and on any request for more than the page. */
export const test = base.extend<{ realTaps: boolean; otherDevice: () => Promise<Page> }>({
  realTaps: [false, { option: true }],
  context: async ({ context, realTaps }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });
    if (!realTaps) await tapAtLeisure(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  otherDevice: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await tapAtLeisure(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

/** Runs the program, which `cargo build -p memory-cli` makes. */
export function program(args: string[], input = ""): string {
  const env = { ...process.env, MEMORY_HISTORY: test.info().outputPath("history") };
  return execFileSync(root("target/debug/memory-cli"), args, { input, env, encoding: "utf8", stdio: "pipe" });
}

export const button = (page: Page | Frame, name: string) => page.getByRole("button", { name, exact: true });
export const card = (page: Page | Frame, col: number, row: number) => page.getByRole("button", { name: `Column ${col}, row ${row}:` });
/** In any language. */
export const cardAt = (page: Page | Frame, col: number, row: number) => page.locator(`#card-${col - 1}-${row - 1}`);
export const face = (page: Page, side: "Front" | "Back", pair: number) => page.getByRole("textbox", { name: `${side} of pair ${pair}`, exact: true });
export const messages = (page: Page) => page.locator("#messages");
export const warnings = (page: Page | Frame) => page.locator(".warnings");

/** Checks the text of every face in the list on the screen. */
export function hasFaces(page: Page, texts: string[]) {
  const shown = () => page.locator(".pair textarea").evaluateAll((all: HTMLTextAreaElement[]) => all.map((area) => area.value));
  return expect.poll(shown).toEqual(texts);
}

export async function open(page: Page, fragment = "", address = PAGE): Promise<void> {
  await page.goto(fragment ? `${address}#${fragment}` : address);
  await expect(cardAt(page, 1, 1).or(page.locator("#next"))).toBeVisible();
}

/** Goes to the board of a round of study, past any new pairs. */
export async function skipMeeting(page: Page | Frame): Promise<void> {
  const skip = page.locator("#meeting button").first();
  await expect(cardAt(page, 1, 1).or(skip)).toBeVisible();
  if (await skip.isVisible()) await skip.click();
}

/** Clicks a button, and returns the path of what it downloads. */
export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(`${Math.random()}`, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function drop(on: Page | Locator, files: Record<string, Buffer | string>): Promise<void> {
  const list = Object.entries(files).map(([name, bytes]) => ({ name, base64: Buffer.from(bytes).toString("base64") }));
  await ("goto" in on ? on.locator("body") : on).evaluate((target, list) => {
    const dataTransfer = new DataTransfer();
    for (const { name, base64 } of list) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    }
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, list);
}

export const dropFile = (page: Page, path: string, name: string) => drop(page, { [name]: readFileSync(path) });

export const drawing = (sign: string, colour = "gold") =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10" fill="${colour}"/><text x="5" y="7.5" font-size="7" text-anchor="middle">${sign}</text></svg>`;

interface Deal {
  size: { cols: number };
  cards: { label: number }[];
}

/** The places of each pair in this tab's game, from the page's storage. */
export async function pairs(page: Page | Frame): Promise<[number, number][][]> {
  const stored = () => page.evaluate(async () => {
    // The tab notes its round a moment after the first card.
    const { round } = JSON.parse(sessionStorage.getItem("memory.page") ?? "{}");
    const request = (await memoryDatabase()).transaction("records").objectStore("records").get(`round/${round}`);
    return new Promise<string>((resolve) => { request.onsuccess = () => resolve(request.result); });
  });
  await expect.poll(stored).toBeTruthy();
  const { size, cards }: Deal = JSON.parse(JSON.parse(await stored()).value.round.sitting).table.record;
  const found: [number, number][][] = Array.from({ length: cards.length / 2 }, () => []);
  for (const [at, { label }] of cards.entries()) found[label - 1].push([(at % size.cols) + 1, Math.floor(at / size.cols) + 1]);
  return found;
}

/** Clears a solo board, after mixing up the first two pairs if `withMiss`. */
export async function clear(page: Page | Frame, withMiss = false): Promise<void> {
  await skipMeeting(page);
  const all = await pairs(page);
  const [first, second] = all;
  for (const [col, row] of [...(withMiss ? [first[1], second[0], first[0], first[1]] : first), ...all.slice(1).flat()]) {
    await cardAt(page, col, row).click();
  }
  await expect(page.locator("#again")).toBeFocused();
}

/** Taps the cards with these numbers, from 1 in reading order. */
export async function turn(page: Page, ...numbers: number[]): Promise<void> {
  for (const number of numbers) await page.locator("button.card").nth(number - 1).click();
}

/** The value of `deck` in a link. */
export const deck = (pairs: string[][]) => deflateRawSync(JSON.stringify({ pairs })).toString("base64url");

export async function paste(page: Page, list: string): Promise<void> {
  await button(page, "Cards").click();
  await page.getByLabel("Type or paste a list").fill(list);
  await expect(face(page, "Front", 1)).toBeVisible();
}

export async function addPerson(page: Page, name: string): Promise<void> {
  await page.locator("#who").click();
  await button(page, "Add a person").click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, `Play as ${name}`).click();
}

export const words = (pairs: number) => Array.from({ length: pairs }, (_, row) => `q${row} - a${row}`).join("\n");
