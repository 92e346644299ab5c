import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { button, card, clear, data, download, drop, dropFile, hasFaces, messages, open, PAGE, paste, released, test, warnings, words } from "./support.js";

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

test("two tabs play one game, which counts once", async ({ page, context }) => {
  await open(page, "layout=1 2/2 1");
  await card(page, 1, 1).click();
  const other = await context.newPage();
  await open(other, "layout=1 2/2 1");
  await card(other, 2, 2).click();
  await expect(card(page, 2, 2)).toHaveAccessibleName(/matched/);
  for (const [col, row] of [[2, 1], [1, 2]]) await card(page, col, row).click();
  await expect(button(other, "Play again")).toBeVisible();
  await button(other, "Progress").click();
  await expect(other.getByText("1 game, the latest")).toBeVisible();
});

test("with no storage at all, it says so and plays on", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => { throw new DOMException("no", "SecurityError"); };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  await open(page, "layout=1 1");
  await expect(warnings(page)).toContainText("refused or full");
  await card(page, 1, 1).click();
  await card(page, 2, 1).click();
  await button(page, "Progress").click();
  expect(readFileSync(await download(page, "Download my history"), "utf8")).toMatch(/^\{"version":1,"ended"/);
});

/** From now on, the database refuses every write while `sessionStorage` has the key "full". */
async function canFillUp(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      // A browser finds that there is no room after it has taken the request.
      if (sessionStorage.getItem("full")) queueMicrotask(() => abortOnce(this.transaction));
      return request;
    };
    const aborted = new WeakSet<IDBTransaction>();
    const abortOnce = (transaction: IDBTransaction) => {
      if (!aborted.has(transaction)) transaction.abort();
      aborted.add(transaction);
    };
  });
}

test("what a full storage refuses stays marked over a reload, and is stored once there is room", async ({ page }) => {
  await canFillUp(page);
  await open(page);
  await page.evaluate(() => sessionStorage.setItem("full", "yes"));
  await paste(page, words(2));
  await page.reload();
  await hasFaces(page, ["q0", "a0", "q1", "a1"]);
  await expect(warnings(page)).toContainText("refused or full");
  await expect(page.locator(".facts")).toContainText("Not saved");

  await page.evaluate(() => sessionStorage.removeItem("full"));
  await expect(warnings(page)).toBeEmpty();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  await hasFaces(page, ["q0", "a0", "q1", "a1"]);
});

test("a tab that is hidden often puts aside only its latest, and tells what did not fit", async ({ page }) => {
  await canFillUp(page);
  await open(page);
  await page.evaluate(() => sessionStorage.setItem("full", "yes"));
  await drop(page, { "huge.txt": words(30_000) });
  await expect(warnings(page)).toContainText("refused or full");
  await paste(page, words(2));
  for (const event of ["pagehide", "pageshow", "pagehide", "pageshow", "pagehide", "pageshow"]) {
    await page.evaluate((event) => dispatchEvent(new Event(event)), event);
  }
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith("memory.unstored."))).toHaveLength(1);

  await page.reload();
  await hasFaces(page, ["q0", "a0", "q1", "a1"]);
  await expect(messages(page)).toContainText("latest changes are gone");
});

test("it asks the browser to keep its storage once there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => { document.title = "asked"; return true; };
  });
  await open(page, "rows=2&cols=2");
  await expect(page).toHaveTitle("Memory");
  await clear(page);
  await expect(page).toHaveTitle("asked");
});

test("in a frame that forbids downloads, a history can be copied as text", async ({ page }) => {
  const host = test.info().outputPath("host.html");
  writeFileSync(host, `<iframe sandbox="allow-scripts" width="900" height="600" src="${PAGE}#layout=1 1"></iframe>`);
  // The browser reports the refusal on its console, and tells the page nothing.
  const pupil = await (await page.context().browser()?.newContext())?.newPage();
  if (!pupil) throw new Error("no browser");
  await pupil.goto(pathToFileURL(host).href);
  const frame = pupil.frameLocator("iframe");
  for (const name of ["Column 1, row 1", "Column 2, row 1", "Progress", "Download my history", "Show it as text"]) {
    await frame.getByRole("button", { name }).click({ delay: 600 });
  }
  const text = await frame.getByLabel("The text").inputValue();
  await pupil.close();

  await open(page);
  await button(page, "Cards").click();
  await page.getByLabel("Type or paste a list").fill(text);
  await button(page, "Make the list").click();
  await expect(page.locator("[aria-label='The pupils'] td").nth(2)).toHaveText("1");
});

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
    await expect(messages(page)).toContainText(why);
  }
  await open(page, `players=${encodeURIComponent("<img src=x>,</script>")}`);
  await expect(page.locator(".name")).toHaveText(["<img src=x>", "</script>"]);
  await drop(page, { "cut.json": '{"version":1,"table":' });
  await expect(messages(page)).toContainText("cut short");
  await dropFile(page, data("bad-lists/encrypted.xlsx"), "locked.xlsx");
  await expect(page.locator("main").getByRole("status")).toContainText("encrypted");
});

test("a copy that lacks its end plays, and says why it reads no list", async ({ page }) => {
  const whole = readFileSync(new URL(PAGE), "utf8");
  const path = test.info().outputPath("memory.html");
  writeFileSync(path, whole.slice(0, whole.lastIndexOf("<i data-last")));
  await open(page, "", pathToFileURL(path).href);
  await clear(page);
  await drop(page, { "words.csv": "cat,Katze\ndog,Hund\n" });
  await expect(page.locator("main").getByRole("status")).toContainText("this copy of the page is not whole");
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

test("what release fb28220 left in storage is moved, and its keys stay", async ({ page }) => {
  const old: Record<string, string> = JSON.parse(released("fb28220/storage-words.json"));
  const blank = test.info().outputPath("blank.html");
  writeFileSync(blank, "");
  await page.goto(pathToFileURL(blank).href);
  await page.evaluate((old) => { Object.assign(localStorage, old); }, old);

  for (let visit = 0; visit < 2; visit++) {
    await open(page);
    await expect(page.locator("[data-state=matched]")).toHaveCount(2);
    await button(page, "Progress").click();
    await expect(page.getByText("2 games, the latest")).toBeVisible();
    await expect(page.getByText("Of 11 pairs: 3 new, 3 being learned, 5 known.")).toBeVisible();
    await page.goto(pathToFileURL(blank).href);
  }
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(old);
});
