import { expect } from "@playwright/test";
import { button, card, clear, open, program, test } from "./support.js";

const TINY = "layout=1 2/2 1&faces=letters";

test("it opens on a game, which ends in a button to play again", async ({ page }) => {
  await open(page);
  await clear(page);
  await expect(page.getByRole("status")).toContainText("Found all 8 pairs in 8 turns.");
  await button(page, "Play again").click();
  await expect(page.getByRole("button", { name: "face down" })).toHaveCount(16);
});

test("a score is read out with its unit", async ({ page }) => {
  await open(page, "seed=7&faces=animals&players=Ann,Bo");
  for (const [col, row] of [[4, 2], [2, 1]]) await card(page, col, row).click();
  await expect(page.locator(".player .unseen")).toHaveText(["1 pair", "0 pairs"]);
});

test("a seed deals as in the program", async ({ page }) => {
  await open(page, "seed=7&rows=4&cols=4&faces=numbers");
  await card(page, 3, 1).click();
  const label = /turn up (\d) at/.exec(program(["--seed", "7"], "3 1\n"))?.[1];
  await expect(card(page, 3, 1)).toHaveAccessibleName(`Column 3, row 1: ${label}, just turned`);
});

test("a click during a miss hides it and turns that card, and no hidden face is in the document", async ({ page }) => {
  await open(page, "layout=1 2 3/1 2 3&faces=animals&delay=3600&seed=1");
  const animals = async () => new Set((await page.locator("#app").innerHTML()).replace(/😀/gu, "").match(/\p{Extended_Pictographic}/gu)).size;
  expect(await animals()).toBe(0);
  await card(page, 1, 1).click();
  await card(page, 2, 1).click();
  await expect(page.getByRole("status")).toContainText("no match");
  expect(await animals()).toBe(2);
  await card(page, 3, 1).click();
  await expect(card(page, 3, 1)).toHaveAccessibleName(/just turned/);
  expect(await animals()).toBe(1);
});

test("a miss goes back by itself, and a bot plays to the end", async ({ page }) => {
  await open(page, `${TINY}&vs=perfect`);
  await card(page, 1, 1).click();
  await card(page, 2, 1).click();
  await expect(page.getByRole("status")).toContainText("Bot (perfect) wins!");
  await button(page, "Review").click();
  await button(page, "Next flip").click();
  await expect(page.getByRole("status")).toContainText("Player turned A first.");
  await expect(page.locator(".board .face")).toHaveText(["A"]);
});

test("all of a game works by keyboard", async ({ page }) => {
  await open(page, TINY);
  const keys = "Tab Tab Tab Tab Tab Tab Tab Enter ArrowRight ArrowDown Space ArrowLeft Enter ArrowUp End Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("Found all 2 pairs in 2 turns.");
  await page.keyboard.press("Enter");
  await expect(card(page, 1, 1)).toBeFocused();
});

test("the options seat people and bots under house rules", async ({ page }) => {
  await open(page);
  await button(page, "New game").click();
  for (const label of ["2 × 3", "A look first", "Next player"]) await page.getByLabel(label).check();
  await page.getByLabel("Your name").pressSequentially("Ella B");
  await button(page, "+ Bot").click();
  await page.getByLabel("Player 2", { exact: true }).selectOption("Bot: set its memory");
  await page.getByRole("slider").fill("35");
  await button(page, "Start").click();
  await expect(page.locator(".name")).toHaveText(["Ella B", "Bot (35)"]);
  await expect(page.locator(".board .face")).toHaveCount(6);
  await button(page, "Ready").click();
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("Hint: ");
  await button(page, "Give up").click();
  await expect(page.getByRole("alertdialog")).toContainText("Ella B, give up this game?");
  await button(page, "Yes, give up").click();
  await expect(page.getByRole("status")).toContainText("Ella B resigned.");
  await page.reload();
  await button(page, "Play again").click();
  await expect(page.locator(".name")).toHaveText(["Bot (35)", "Ella B"]);
});

test("the daily deal is the date's", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 23, 30));
  await open(page, "daily&open");
  await expect(page.getByRole("status")).toContainText("Today's deal");
  await expect(page.getByRole("main").getByText("Today's deal")).toBeVisible();
  const daily = await page.locator(".board").innerText();
  await open(page, "seed=20270309&open");
  await expect(page.locator(".board")).toHaveText(daily, { useInnerText: true });
});

test("the browser's Back and Forward go from screen to screen", async ({ page }) => {
  await open(page, TINY);
  await card(page, 1, 1).click();
  await button(page, "Cards").click();
  await button(page, "Progress").click();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Your lists" })).toBeFocused();
  await page.goBack();
  await expect(card(page, 1, 1)).toHaveAccessibleName(/just turned/);
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Your lists" })).toBeVisible();
});
