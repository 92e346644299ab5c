import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { button, card, clear, data, download, drop, dropFile, open, paste, test } from "./support.js";

const HOSTILE = ["<img src=x onerror=alert(1)>", "</script><script>alert(2)</script>"];

test("a list shows its pairs at once, and a wrong guess is mended by a button", async ({ page }) => {
  await open(page);
  await paste(page, "owl,noun,Eule\ngoat,animal,Ziege");
  await expect(page.getByRole("cell")).toHaveText(["owl", "noun", "goat", "animal"]);
  await button(page, "Use it").click();
  await expect(page.getByRole("cell")).toHaveText(["owl", "Eule", "goat", "Ziege"]);
  for (const name of ["libreoffice.xlsx", "libreoffice.xls", "libreoffice.ods"]) {
    await dropFile(page, data(`lists/${name}`), name);
    await expect(page.getByRole("status")).toContainText(`${name}: Read as a workbook`);
    await expect(page.getByRole("cell").first()).toHaveText("3 x 4");
  }
});

test("study brings a missed pair back, and keeps the progress", async ({ page }) => {
  await open(page);
  await paste(page, Array.from({ length: 20 }, (_, row) => `q${row} - a${row}`).join("\n"));
  await button(page, "Study them").click();
  await clear(page, true);
  await expect(page.getByRole("status")).toContainText("Missed: q0 = a0; q1 = a1.");
  await page.reload();
  await button(page, "Next round").click();
  for (const face of ["q0", "q1", "q8"]) await expect(page.getByRole("button", { name: `the front ${face}` }).first()).toBeVisible();
  await button(page, "Progress").click();
  await expect(page.getByText("Of 20 pairs: 12 new, 3 being learned, 5 known.")).toBeVisible();
  await expect(page.getByRole("row", { name: "q0 a0 1 of 1 q1" })).toBeVisible();
});

test("a link and a copy of the page carry the list, and markup stays text", async ({ page, browser }) => {
  await open(page);
  await paste(page, `${HOSTILE[0]}\t${HOSTILE[1]}\n犬\tكلب`);
  await button(page, "Make a link").click();
  const addresses = [await page.locator("#link").inputValue(), pathToFileURL(await download(page, "Download a copy of the page")).href];
  for (const address of addresses) {
    const pupil = await (await browser.newContext()).newPage();
    await open(pupil, "", address);
    await clear(pupil);
    expect((await pupil.locator(".board .face").allInnerTexts()).sort()).toEqual([...HOSTILE, "犬", "كلب"].sort());
    await expect(pupil.locator("#app img, #app script")).toHaveCount(0);
  }
  await button(page, "Print cards").click();
  await expect(page.locator(".cutouts .face")).toHaveText([...HOSTILE, "犬", "كلب"]);
});

test("pictures are scaled down, kept, and handed out", async ({ page, browser }) => {
  await open(page);
  const picture = await page.screenshot();
  await drop(page, { "red_fox.png": picture, "owl.png": picture, "broken.png": "no picture" }, "image/png");
  await expect(page.getByRole("alert")).toContainText("broken.png");
  await page.getByLabel("Its file's name").check();
  await page.reload();
  await button(page, "Cards").click();
  expect(await page.getByAltText("picture of red fox").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(360);
  const pupil = await (await browser.newContext()).newPage();
  await open(pupil, "", pathToFileURL(await download(page, "Download a copy of the page")).href);
  await expect(pupil.locator("img")).toHaveCount(0);
  await clear(pupil);
  await expect(pupil.locator(".board img")).toHaveCount(2);
  await expect(card(pupil, 1, 1)).toHaveAccessibleName(/owl|red fox/);
});
