import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { expect } from "@playwright/test";
import { button, card, clear, data, download, drop, dropFile, open, program, test } from "./support.js";

test("a reload or a new tab goes on with the game in play", async ({ page, context }) => {
  for (const fragment of ["seed=7", ""]) {
    await open(page, fragment);
    await page.reload();
    await card(page, 2, 2).click();
    await page.reload();
    await expect(card(page, 2, 2)).toHaveAccessibleName(/just turned/);
  }
  await page.close();
  const later = await context.newPage();
  await open(later);
  await expect(card(later, 2, 2)).toHaveAccessibleName(/just turned/);
});

test("two tabs lose no game", async ({ page, context }) => {
  await open(page, "layout=1 2/2 1&delay=3600");
  await card(page, 1, 1).click();
  const other = await context.newPage();
  await open(other, "layout=1 2/2 1&delay=3600");
  await card(page, 2, 2).click();
  await card(other, 2, 1).click();
  await Promise.all([page.reload(), other.reload()]);
  await expect(card(page, 2, 2)).toHaveAccessibleName(/matched/);
  await expect(card(other, 2, 1)).toHaveAccessibleName(/just turned/);
  for (const [col, row] of [[2, 2], [1, 1], [2, 1], [1, 2]]) await card(other, col, row).click();
  for (const [col, row] of [[2, 1], [1, 2]]) await card(page, col, row).click();
  await button(page, "Progress").click();
  await expect(page.getByText("2 games, the latest")).toBeVisible();
});

test("saves and histories go both ways between the page and the program", async ({ page }) => {
  await open(page, "rows=2&cols=2&players=Ann");
  await clear(page, true);
  await button(page, "New game").click();
  expect(program(["review", await download(page, "Download this game")])).toContain("Found all 2 pairs in 3 turns.");
  await button(page, "Progress").click();
  const history = await download(page, "Download my history");
  expect(JSON.parse(program(["stats", "--json", history])).players[0]).toMatchObject({ name: "Ann", games: 1 });

  await drop(page, { "ann.jsonl": readFileSync(history), "bo.jsonl": readFileSync(data("history-1.jsonl")), "cy.jsonl": "" });
  await expect(page.locator("[aria-label='The pupils'] td:first-child")).toHaveText(["Ann", "bo", "cy", "Zoë"]);
  await button(page, "Add these games to my own").click();
  await expect(page.getByText("Against Bot (60): won 0, drew 0, lost 1.")).toBeVisible();
  await dropFile(page, data("saves/version-1.json"), "game.json");
  await expect(card(page, 4, 1)).toHaveAccessibleName(/Fuß, matched/);
});

for (const [name, refuse] of Object.entries({
  refused: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } }),
  full: () => { Storage.prototype.setItem = () => { throw new DOMException("no", "QuotaExceededError"); }; },
})) {
  test(`with storage ${name}, it says so and plays on`, async ({ page }) => {
    await page.addInitScript(refuse);
    await open(page, "layout=1 1");
    await expect(page.getByRole("alert")).toContainText("refused or full");
    await card(page, 1, 1).click();
    await card(page, 2, 1).click();
    await button(page, "Progress").click();
    expect(readFileSync(await download(page, "Download my history"), "utf8")).toMatch(/^\{"version":1,"ended"/);
  });
}

test("a bad link or file gets a sentence, and a game", async ({ page }) => {
  const bomb = deflateRawSync(Buffer.alloc(200 << 20, " ")).toString("base64url");
  for (const [fragment, why] of [
    ["rows=5&cols=5", "odd number"],
    ["seed=-1", "seed cannot be"],
    ["vs=genius", "a bot is"],
    ["%zz<b>", "no setting"],
    ["deck=AAAA", "damaged"],
    [`deck=${bomb}`, "too many"],
    ["study", "no cards of your own"],
  ]) {
    await open(page, fragment);
    await expect(page.getByRole("alert")).toContainText(why);
  }
  await open(page, `players=${encodeURIComponent("<img src=x>,</script>")}`);
  await expect(page.locator(".name")).toHaveText(["<img src=x>", "</script>"]);
  await drop(page, { "cut.json": '{"version":1,"table":' });
  await expect(page.getByRole("alert")).toContainText("cut short");
  await dropFile(page, data("bad-lists/encrypted.xlsx"), "locked.xlsx");
  await expect(page.getByRole("status")).toContainText("encrypted");
});

// Every later release must pass this as it stands.
test("a link and a stored game in their first format open whole", async ({ page }) => {
  await open(page, "open=1&deck=q1YqSMwsKlayUoiOVsovz1HSUVByLc1JVYqNBbKKMxKLMvPSUWS9E0urgLK1AA");
  expect((await page.locator(".board .face").allInnerTexts()).sort()).toEqual(["Eule", "owl"]);
  const save = readFileSync(data("saves/version-1.json"), "utf8");
  const kept = JSON.stringify({ origin: "", choices: "faces=own", save, changed: 1, took: 9, is_begun: true, is_over: false });
  await page.evaluate((kept) => localStorage.setItem("memory.game.1", kept), kept);
  await open(page);
  await expect(card(page, 4, 1)).toHaveAccessibleName(/Fuß, matched/);
});
