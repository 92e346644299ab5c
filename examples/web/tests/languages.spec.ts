import { expect } from "@playwright/test";
import { allTexts, cutTexts } from "./cut.js";
import { test } from "./support.js";
import { LIST, TITLE, tour } from "./tour.js";
import { MADE_UP, speaker, TAGS } from "./wording.js";

const wordsIn = (text: string) => text.match(/\p{L}+/gu) ?? [];
const NAMES = [MADE_UP, ...TAGS.map((tag) => speaker(tag)("language-name"))].join(" ");
/** What the tour types, drops or has in its links, and the names of encodings and languages. */
const USERS_WORDS = new Set(wordsIn(`${LIST} ${TITLE} Ella Ann Bo Cy Dee Eve Flo Gus Red Yellow red fox frog jsonl UTF windows ${NAMES}`));

// The screenshots in test-results are for looking at.
for (const tag of [...TAGS, MADE_UP]) {
  test.describe(() => {
    test.use({ locale: tag, viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

    test(`in ${tag}, nothing is cut off on a phone`, async ({ page }) => {
      test.slow();
      let shots = 0;
      /** Each with the first screen that has it. */
      const faults: Record<string, string> = {};
      await tour(page, tag, async (screen) => {
        await page.screenshot({ path: `test-results/languages/${tag}-${shots++}-${screen}.png` });
        await expect(page.locator("html")).toHaveAttribute("lang", tag);
        for (const text of await page.evaluate(cutTexts)) {
          if (text !== TITLE) faults[`cut off: ${text}`] ??= screen;
        }
        if (tag !== MADE_UP) return;
        for (const word of (await page.evaluate(allTexts)).flatMap(wordsIn)) {
          if (/^[a-z]{2,}$/i.test(word) && !USERS_WORDS.has(word)) faults[`with no message: ${word}`] ??= screen;
        }
      });
      expect(faults).toEqual({});
    });
  });
}
