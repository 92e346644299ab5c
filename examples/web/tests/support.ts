import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

export const PAGE = new URL("../dist/memory.html", import.meta.url).href;
const root = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const data = (name: string) => root(`memory-core/tests/data/${name}`);

/** Every test fails on an error in the page, and on any request for more than the page. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Runs the program, which `cargo build -p memory-cli` makes. */
export function program(args: string[], input = ""): string {
  const env = { ...process.env, MEMORY_HISTORY: test.info().outputPath("history") };
  return execFileSync(root("target/debug/memory-cli"), args, { input, env, encoding: "utf8" });
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const card = (page: Page, col: number, row: number) => page.getByRole("button", { name: `Column ${col}, row ${row}:` });

export async function open(page: Page, fragment = "", address = PAGE): Promise<void> {
  await page.goto(fragment ? `${address}#${fragment}` : address);
  await expect(card(page, 1, 1)).toBeVisible();
}

/** Clicks a button, and returns the path of what it downloads. */
export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(`${Math.random()}`, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function drop(page: Page, files: Record<string, Buffer | string>, type = ""): Promise<void> {
  const list = Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...Buffer.from(bytes)], type }));
  await page.evaluate((list) => {
    const dataTransfer = new DataTransfer();
    for (const { name, bytes, type } of list) dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, list);
}

export const dropFile = (page: Page, path: string, name: string) => drop(page, { [name]: readFileSync(path) });

interface Stored {
  size: { cols: number };
  cards: { label: number }[];
}

/** The places of each pair in this tab's game, from the page's storage. */
export async function pairs(page: Page): Promise<[number, number][][]> {
  const kept = await page.evaluate(() => localStorage.getItem(sessionStorage.getItem("memory.tab") ?? ""));
  const { size, cards }: Stored = JSON.parse(JSON.parse(kept ?? "").save).table.record;
  const found: [number, number][][] = Array.from({ length: cards.length / 2 }, () => []);
  for (const [at, { label }] of cards.entries()) found[label - 1].push([(at % size.cols) + 1, Math.floor(at / size.cols) + 1]);
  return found;
}

/** Clears a solo board, after mixing up the first two pairs if `withMiss`. */
export async function clear(page: Page, withMiss = false): Promise<void> {
  const all = await pairs(page);
  for (const [col, row] of [...(withMiss ? [all[0][1], all[1][1], all[0][0], all[0][1]] : all[0]), ...all.slice(1).flat()]) {
    await card(page, col, row).click();
  }
  await expect(page.locator("#again")).toBeFocused();
}

export async function paste(page: Page, list: string): Promise<void> {
  await button(page, "Cards").click();
  await page.getByLabel("Type or paste a list").fill(list);
}
