import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { allTexts, brokenWords, cutTexts, longOptions } from "./cut.js";
import { button, cardAt, download, open, paste, test } from "./support.js";
import { LIST, TITLE, tour } from "./tour.js";
import { MADE_UP, speaker, TAGS } from "./wording.js";

const wordsIn = (text: string) => text.match(/\p{L}+/gu) ?? [];
const NAMES = [MADE_UP, ...TAGS.map((tag) => speaker(tag)("language-name"))].join(" ");
/** What the tour types, drops or has in its links, and the names of encodings and languages. */
const USERS_WORDS = new Set(wordsIn(`${LIST} ${TITLE} Ella Ann Bo Cy Dee Eve Flo Gus Red Yellow red fox frog jsonl UTF windows ${NAMES}`));

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
/** Sideways, the two with the longest labels do for all. */
const TOURS = [...[...TAGS, MADE_UP].map((tag) => [tag, UPRIGHT] as const), ["de", SIDEWAYS], ["uk", SIDEWAYS]] as const;

// The screenshots in test-results are for looking at.
for (const [tag, viewport] of TOURS) {
  test.describe(() => {
    test.use({ locale: tag, viewport, contextOptions: { reducedMotion: "reduce" } });

    test(`in ${tag}, nothing is cut off at ${viewport.width} px`, async ({ page }) => {
      test.slow();
      let shots = 0;
      /** Each with the first screen that has it. */
      const faults: Record<string, string> = {};
      await tour(page, tag, async (screen) => {
        await page.screenshot({ path: `test-results/languages/${tag}-${viewport.width}-${shots++}-${screen}.png` });
        await expect(page.locator("html")).toHaveAttribute("lang", tag);
        for (const text of await page.evaluate(cutTexts)) {
          if (text !== TITLE) faults[`cut off: ${text}`] ??= screen;
        }
        if (tag !== MADE_UP) {
          for (const word of await page.evaluate(brokenWords)) faults[`broken: ${word}`] ??= screen;
          for (const option of await page.evaluate(longOptions)) faults[`too long: ${option}`] ??= screen;
          return;
        }
        for (const word of (await page.evaluate(allTexts)).flatMap(wordsIn)) {
          if (/^[a-z]{2,}$/i.test(word) && !USERS_WORDS.has(word)) faults[`with no message: ${word}`] ??= screen;
        }
      });
      expect(faults).toEqual({});
    });
  });
}

test("a title and a language that the browser has set stay until the page changes its own", async ({ page }) => {
  await open(page, "seed=7");
  await page.evaluate(() => {
    document.title = "Geheugen";
    document.documentElement.lang = "nl";
  });
  await button(page, "Language").click();
  await expect(page.getByRole("alertdialog")).toBeVisible();
  await expect(page).toHaveTitle("Geheugen");
  await expect(page.locator("html")).toHaveAttribute("lang", "nl");

  await page.getByLabel("日本語").check();
  await expect(page).toHaveTitle(speaker("ja")("brand"));
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});

test("the menu changes the language in the middle of a game, and it stays", async ({ page }) => {
  await open(page, "seed=7&faces=animals");
  await cardAt(page, 1, 1).click();
  await button(page, "Language").click();
  await expect(page.getByRole("alertdialog")).toContainText("model-translated");
  await page.getByLabel("Deutsch").check();
  await button(page, "Schließen").click();
  await expect(button(page, "Sprache")).toBeFocused();
  await page.reload();
  await expect(cardAt(page, 1, 1)).toHaveAccessibleName("Spalte 1, Reihe 1: Katze, gerade aufgedeckt");

  await open(page, "lang=fr");
  await button(page, "Langue").click();
  await page.getByLabel("Français").click();
  await page.evaluate(() => new Promise((resolve) => {
    addEventListener("hashchange", resolve);
    location.hash = "";
  }));
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("in Arabic the first column is the rightmost, and the arrow keys go the way they point", async ({ page }) => {
  await open(page, "lang=ar&seed=7&numbered");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  const focused = page.locator(".card:focus");
  await cardAt(page, 1, 1).focus();
  const lefts = [];
  for (const [key, column] of [["ArrowRight", 1], ["ArrowLeft", 2], ["End", 4], ["ArrowRight", 3]] as const) {
    await page.keyboard.press(key);
    await expect(focused).toHaveText(`${column}`.repeat(2));
    await expect(focused).toHaveAccessibleName(new RegExp(`^العمود ${column}، الصف 1:`));
    lefts.push((await focused.boundingBox())?.x ?? 0);
  }
  const [first, second, fourth, third] = lefts;
  expect([first, second, third, fourth]).toEqual([...lefts].sort((one, other) => other - one));
});

test("an Arabic name leaves the end of an English sentence at its right", async ({ page }) => {
  await open(page, "layout=1 1&players=ليلى,Bo");
  for (const col of [1, 2]) await cardAt(page, col, 1).click();
  const lefts = await page.locator(".winner h2").evaluate((heading) => {
    const text = heading.firstChild as Text;
    return ["ل", "w", "!"].map((sign) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(sign));
      range.setEnd(text, text.data.indexOf(sign) + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(lefts).toEqual([...lefts].sort((one, other) => one - other));
});

test("a handout has its language, also where no script runs or the game cannot start", async ({ page, browser, otherDevice }) => {
  await open(page);
  await paste(page, "owl - Eule\ngoat - Ziege");
  await button(page, "Hand them out").click();
  await page.getByLabel("The page speaks").selectOption("日本語");
  await page.reload();
  const path = await download(page, "Download a copy of the page");
  const say = speaker("ja");

  const pupil = await otherDevice();
  await open(pupil, "", pathToFileURL(path).href);
  await expect(button(pupil, say("hand-in"))).toBeVisible();
  await expect(pupil).toHaveTitle("owl, goat");

  const preview = await browser.newPage({ javaScriptEnabled: false });
  await preview.goto(pathToFileURL(path).href);
  await expect(preview.getByRole("heading")).toHaveText(say("no-scripts-title"));
  await preview.close();

  const whole = readFileSync(path, "utf8");
  const damaged = whole.replace(/(id="wasm".*?data-bytes=")..../, "$1");
  const cutShort = ["&deck=", 'id="wasm"', "function memoryBytes"].map((place) => whole.slice(0, whole.indexOf(place) + 50));
  for (const text of [damaged, ...cutShort]) {
    writeFileSync(path, text);
    await pupil.reload();
    await expect(pupil.locator("body")).toHaveText(say("start-failed"));
  }
  await pupil.goto(`${pathToFileURL(path).href}#lang=ar`);
  await pupil.reload();
  await expect(pupil.getByText(speaker("ar")("start-failed"))).toHaveCSS("direction", "rtl");

  writeFileSync(path, whole.slice(0, whole.indexOf("<style>") + 50));
  await pupil.reload();
  await expect(pupil.locator("body")).toHaveText(speaker("en")("start-failed"));
});
