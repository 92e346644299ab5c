import { expect, type Locator } from "@playwright/test";
import { button, card, open, test } from "./support.js";

test.use({ realTaps: true, viewport: { width: 360, height: 640 } });

const TINY = "layout=1 2/2 1&faces=letters";
/** Longer than a double tap. */
const A_WHILE = 600;

async function tapTwice(target: Locator) {
  const page = target.page();
  await page.waitForTimeout(A_WHILE);
  // The page's clock stands still, so that a busy machine cannot part the two taps.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await target.dblclick({ delay: 30 });
  await page.evaluate(() => Reflect.deleteProperty(performance, "now"));
}

test("a double tap is one tap, on a card and on each button that gives way to another", async ({ page }) => {
  await open(page, `${TINY}&preview&delay=3600`);
  const isUndisturbed = async () => {
    await expect(button(page, "Give up")).toBeVisible();
    await expect(page.getByRole("alertdialog")).toHaveCount(0);
    await expect(page.getByRole("status")).not.toContainText("Hint");
  };
  await tapTwice(button(page, "Ready"));
  await isUndisturbed();
  await tapTwice(card(page, 1, 1));
  await expect(page.getByRole("status")).not.toContainText("same card");
  await tapTwice(card(page, 2, 1));
  await expect(page.locator("[data-state=missed]")).toHaveCount(2);
  await tapTwice(button(page, "Go on"));
  await isUndisturbed();

  for (const [col, row] of [[1, 1], [2, 2], [2, 1], [1, 2]]) await tapTwice(card(page, col, row));
  await tapTwice(button(page, "Play again"));
  await expect(button(page, "Ready")).toBeVisible();
});

test("Escape closes a question that a double tap has opened", async ({ page }) => {
  await open(page, TINY);
  await card(page, 1, 1).click();
  await tapTwice(button(page, "Give up"));
  await expect(page.getByRole("alertdialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
});

test("a held key is one press", async ({ page }) => {
  await open(page, "layout=1 1");
  await card(page, 1, 1).click();
  await page.keyboard.press("ArrowRight");
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down("Enter");
    await page.waitForTimeout(A_WHILE / 2);
  }
  await page.keyboard.up("Enter");
  await expect(button(page, "Play again")).toBeFocused();
});
