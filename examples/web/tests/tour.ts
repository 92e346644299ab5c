// A way through every screen, in any language.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { cardAt, clear, data, download, drawing, drop, open, pairs, skipMeeting, turn } from "./support.js";
import { exactly, pageWith, type Say, speaker } from "./wording.js";

export const TITLE = "Week 3: out and about";
export const LIST = `Week 3
English - German
I would like a cup of tea, please - Ich hätte gern eine Tasse Tee
peace - السلام عليكم
library - 图书馆在哪里
artist - 👩‍🎨
speed limit - Geschwindigkeitsbegrenzung
owl - Eule
goat - Ziege
snail - Schnecke`;

/** The browser must ask for the language `tag`. `check` gets the name of each screen. */
export async function tour(page: Page, tag: string, check: (screen: string) => Promise<void>): Promise<void> {
  const [say, address] = [speaker(tag), pageWith(tag)];
  const words = (...message: Parameters<Say>) => exactly(say(...message));
  const press = (...message: Parameters<Say>) => page.getByRole("button", { name: words(...message) }).click();
  const tab = (place: number) => page.locator("nav button").nth(place).click();
  const [NEW_GAME, CARDS, PROGRESS] = [1, 2, 3];

  await open(page, "seed=7&faces=animals&players=Ella&vs=easy&delay=3600", address);
  for (const [col, row] of [[4, 2], [2, 1], [1, 1], [3, 1]]) await cardAt(page, col, row).click();
  await check("duel");
  await press("play-go-on");
  await cardAt(page, 1, 1).click();
  await press("play-give-up");
  await check("give-up");
  await open(page, "seed=7&rows=5&cols=6&players=Ann,Bo,Cy,Dee,Eve,Flo,Gus,bot:60", address);
  await check("eight");
  await press("language");
  await check("language");
  await press("close");
  await tab(NEW_GAME);
  await check("options");
  await page.getByLabel(words("seats-player", { number: 7 })).selectOption(say("seats-someone-new"));
  await page.getByLabel(words("seats-player", { number: 8 })).selectOption(say("seats-even-bot"));
  await page.getByLabel(words("seats-player", { number: 8 })).scrollIntoViewIfNeeded();
  await check("seats");
  await open(page, "rows=3&cols=3", address);
  await check("bad-link");
  await open(page, "seed=7&faces=animals", address);
  await clear(page, true);
  await check("won");
  await press("review");
  await page.getByRole("slider").fill("7");
  await check("review");
  await press("look-practise");
  await check("practice");
  await open(page, "layout=1 2 3 4/1 2 3 4&faces=sea&numbered&delay=3600&players=Red,Yellow&help=2", address);
  await turn(page, 1, 2, 5);
  await expect(page.locator("[data-hinted]")).toBeVisible();
  await check("teams");
  await turn(page, 3, 1, 5, 6, 2, 4, 3, 7, 3, 8, 4);
  await check("team-won");
  await press("review");
  await check("duel-review");
  await press("how-to-win");
  await check("how-to-win");
  await press("win-play");
  await press("play-hint");
  await check("odds");
  await open(page, "rows=2&faces=vehicles&challenge=Ella.4.6.2.1", address);
  await clear(page);
  await check("challenged");
  await press("play-challenge");
  await check("challenge");
  await press("close");
  await page.locator("#who").click();
  await check("people");
  await press("people-edit-named", { name: "Ann" });
  await check("person");
  await tab(CARDS);
  await check("empty-shelf");
  await drop(page, { "red_fox.svg": drawing("🦊"), "owl.svg": drawing("🦉", "lightblue"), "frog.svg": drawing("🐸", "pink") });
  await page.getByLabel(words("edit-file-name")).check();
  await press("rows-remove", { number: 3 });
  await check("pictures");
  await tab(CARDS);
  await page.getByLabel(say("shelf-paste")).fill(LIST);
  await page.getByRole("textbox", { name: words("title") }).fill(TITLE);
  // The page waits a while for voices. From here on, it says that there are none.
  await expect(page.locator(".silence")).toBeVisible();
  await check("list");
  await press("rows-note-for", { number: 3 });
  await page.keyboard.type("túshūguǎn zài nǎlǐ");
  await press("rows-sounds", { number: 3 });
  await page.getByRole("textbox", { name: words("rows-face", { side: "back", number: 4 }) }).click();
  await check("rows");
  await press("hand-them-out");
  await check("hand-out");
  await press("out-preview");
  await skipMeeting(page);
  await check("pupil");
  await press("preview-end");
  await press("out-paper-print");
  await check("print");
  await tab(CARDS);
  await check("shelf");
  await press("bin-counted", { count: 1 });
  await check("bin");
  await tab(CARDS);
  await page.getByRole("button", { name: "Week 3" }).click();
  await press("study-them");
  await check("meeting");
  await skipMeeting(page);
  await check("study");
  const [first, second] = await pairs(page);
  for (const place of [first[0], second[1]]) await cardAt(page, ...place).click();
  await check("correction");
  for (const place of first) await cardAt(page, ...place).click();
  await clear(page);
  await check("studied");
  await press("study-next-round");
  await clear(page);
  await press("see-my-words");
  await check("words");
  await press("study-them");
  await check("rest");
  await tab(PROGRESS);
  await check("progress");
  const own = readFileSync(await download(page, say("progress-download")));
  await drop(page, { "Ann.jsonl": own, "Bo.jsonl": readFileSync(data("history-1.jsonl")), "Cy.jsonl": "" });
  await page.getByLabel(say("report-list")).first().selectOption(TITLE);
  await page.getByText(say("report-rows")).click();
  await check("class");
}
