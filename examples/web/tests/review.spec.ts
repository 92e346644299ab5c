import { expect } from "@playwright/test";
import { button, card, open, test, turn } from "./support.js";

const DUEL = "layout=1 2 3 4/1 2 3 4&faces=letters&delay=3600&players=Ann,Bo";

test("a review opens at the costliest flip, shows its luck apart, and plays on from there", async ({ page }) => {
  await open(page, DUEL);
  await turn(page, 1, 2, 5, 3, 1, 5, 6, 2, 4, 3, 7, 3, 8, 4);
  const colours = (selector: string) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getAttribute("data-colour")));
  const owners = await colours(".card");
  expect(new Set(owners).size).toBe(2);

  await button(page, "Review").click();
  await page.getByRole("slider").fill("14");
  expect(await colours(".card")).toEqual(owners);

  await page.getByRole("button", { name: "Turn 2: Bo had seen the other A" }).click();
  await expect(page.locator(".step .what")).toHaveText("Bo turned C: no match with A.");
  await expect(page.locator(".swing dd")).toHaveText(["53%", "−13%", "+2%", "42%"]);
  await expect(page.locator("[data-seen] .ghost")).toHaveText(["A", "B"]);
  await expect(page.locator("[data-better]")).toHaveText("A");

  await button(page, "Play on from here").click();
  await expect(card(page, 1, 2)).toHaveAccessibleName(/A, just turned/);
  await expect(card(page, 1, 1)).toHaveAccessibleName("Column 1, row 1: face down, seen");
  await expect(page.locator(".board .face")).toHaveText(["A"]);
  await turn(page, 1, 2, 6, 3, 7, 4, 8);
  await expect(page.getByRole("heading", { name: "Bo wins!" })).toBeVisible();
  await button(page, "Back to the review").click();
  await expect(page.getByRole("slider")).toHaveValue("4");
  await button(page, "Progress").click();
  await expect(page.locator("main")).toContainText("1 game,");
});

test("How to win leads to a duel with a Pass button, and hints that give the odds", async ({ page }) => {
  await open(page, "vs=easy");
  await expect(button(page, "Pass")).toHaveCount(0);
  await button(page, "New game").click();
  await button(page, "How to win").click();
  await expect(page.locator(".rules li")).toHaveCount(4);
  await button(page, "Play the perfect bot").click();
  await button(page, "Hint").click();
  await expect(page.locator(".odd")).toHaveText(["New card 49.7%"]);
  await button(page, "Pass").click();
  await expect(page.getByRole("status")).toContainText("there are none yet");
});
