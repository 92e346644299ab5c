import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { zipSync } from "fflate";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { test } from "./host.js";
import { button, clear, download, drop, messages, open, PAGE, paste, program, words } from "./support.js";

async function handOut(page: Page, list: string, address = PAGE) {
  await open(page, "", address);
  await paste(page, list);
  await page.getByLabel("Title").fill("Week 3");
  await button(page, "Hand them out").click();
}

const copy = async (page: Page) => pathToFileURL(await download(page, "Download a copy of the page")).href;

async function doHomework(pupil: Page, address: string, name: string, withMiss: boolean) {
  await open(pupil, "", address);
  await clear(pupil, withMiss);
  await button(pupil, "Hand in").click();
  await pupil.getByLabel("Your name").fill(name);
  const [file] = await Promise.all([pupil.waitForEvent("download"), pupil.keyboard.press("Enter")]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("from a pasted list to the class's report, which is kept", async ({ page, otherDevice }) => {
  await handOut(page, words(4));
  await expect(button(page, "Make a link")).toHaveCount(0);
  const handout = await copy(page);
  const finn = await doHomework(await otherDevice(), handout, "Finn", true);
  const sum = await doHomework(await otherDevice(), handout, "=1+1", false);
  expect(basename(finn)).toBe("Finn - Week 3.jsonl");
  expect(program(["stats", finn, sum, "--list", "week 3"])).toContain("Week 3, 4 pairs.");

  const zip = zipSync({ "Finn Öz_1_assignsubmission_file/a.jsonl": readFileSync(finn), "b/": {}, "b/b.txt": readFileSync(sum), "c.pdf": Buffer.from("%PDF") });
  await drop(page, { "submissions.zip": Buffer.from(zip) });
  await expect(page.locator(".receipts li")).toHaveText([/^Finn Öz.*Added 1 round by Finn/, /Added 1 round by =1\+1/, /^c\.pdf: Left out/]);

  await page.reload();
  const cells = (name: string) => page.getByRole("region", { name }).locator("tbody td");
  await expect(cells("The pupils")).toHaveText(["=1+1", /^\d{4}-/, "1", "3 of 4", "Finn", /^\d{4}-/, "1", "1 of 4"]);
  await expect(cells("Pupils and pairs")).toHaveText(["✓", "×", "✓", "×", "✓", "✓", "○", "○"]);
  expect(readFileSync(await download(page, "Download as CSV"), "utf8")).toContain("\r\n =1+1,");

  await page.getByText("Join two rows").click();
  await page.getByLabel("This row").selectOption("=1+1");
  await page.getByLabel("is the same pupil as").selectOption("Finn");
  await button(page, "Join them").click();
  await expect(cells("The pupils")).toHaveText(["Finn", /./, "2", /./]);

  await page.clock.setFixedTime(Date.now() + 14 * 86_400_000);
  await page.reload();
  await expect(page.locator(".summary")).toContainText("0 of 1 pupil played Week 3 since");
  await button(page, "Show all days").click();
  await expect(page.locator(".summary")).toHaveText("1 of 1 pupil played Week 3.");
});

test("a link's QR code reads as the link, and opens the pupil's view", async ({ page, host, otherDevice }) => {
  host.files.set("index.html", readFileSync(new URL(PAGE)));
  await handOut(page, words(26), host.address);
  await button(page, "Make a link").click();
  const link = await page.locator("#link").inputValue();
  await button(page, "Show the code large").click();
  const { data, width, height } = PNG.sync.read(await page.screenshot({ path: "test-results/code.png" }));
  expect(jsQR.default(new Uint8ClampedArray(data), width, height)?.data).toBe(link);

  const pupil = await otherDevice();
  await open(pupil, "", link);
  await expect(pupil.locator("header button:not(#language)")).toHaveText([/Who\?/, "Hand in"]);
  await expect(pupil.locator("header")).toContainText("Week 3");
});

test("Hand in opens the share sheet, and falls back to a download of a known type", async ({ page, otherDevice }) => {
  await handOut(page, words(2));
  const pupil = await otherDevice();
  await pupil.addInitScript(() => {
    const outcomes = ["", "AbortError", "NotAllowedError"];
    navigator.canShare = () => true;
    navigator.share = async ({ files = [] } = {}) => {
      document.title = `${files[0].name} ${files[0].type} ${navigator.userActivation.isActive}`;
      const failure = outcomes.shift();
      if (failure) throw new DOMException("", failure);
    };
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      if (blob instanceof Blob) document.title = blob.type;
      return addressOf(blob);
    };
  });
  await open(pupil, "", await copy(page));
  await clear(pupil);
  await button(pupil, "Hand in").click();
  await pupil.getByLabel("Your name").fill("Finn");
  await pupil.getByRole("alertdialog").getByRole("button", { name: "Hand in" }).click();
  await expect(pupil).toHaveTitle("Finn - Week 3.txt text/plain true");
  await expect(messages(pupil)).toContainText("in the app that you chose");
  await button(pupil, "Hand in").click();
  await expect(messages(pupil)).toContainText("Nothing was handed in");
  expect(await download(pupil, "Hand in")).toMatch(/Finn - Week 3\.jsonl$/);
  await expect(pupil).toHaveTitle("application/jsonl");
});

test("the preview is a pupil's page, which its button and the browser's Back end", async ({ page }) => {
  await handOut(page, words(4));
  await button(page, "Preview as a pupil").click();
  await button(page, "Skip").click();
  await expect(page.locator("button.card")).toHaveCount(8);
  await expect(button(page, "Cards")).toHaveCount(0);
  await button(page, "End the preview").click();
  await button(page, "Preview as a pupil").click();
  await page.reload();
  await expect(button(page, "Skip")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Download a SCORM package")).toBeVisible();
});

test("where no script runs, a handout says in sight what to do", async ({ page, browser }) => {
  await handOut(page, words(2));
  await expect(page.getByText("This game cannot run here")).toBeHidden();
  const handout = await copy(page);
  const viewer = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 640 } });
  await viewer.goto(handout);
  await expect(viewer.getByText("On an iPad or a phone")).toBeInViewport({ ratio: 1 });
  await expect(viewer).toHaveTitle("Week 3");
  await viewer.close();
});

test("printed cards keep their text inside, break words only at a hyphen, and have backs to match", async ({ page }) => {
  const long = ["Donaudampfschifffahrtsgesellschaftskapitänsmütze", "ηλεκτροεγκεφαλογράφημα και ωτορινολαρυγγολόγος", "WWWWWWWWWWWW MMMMMMMMMMMMMMMMMMMMMMMM", "The quick brown fox. ".repeat(14), "So many words. ".repeat(130)];
  await handOut(page, ["Front\tBack", "6\t9", ...long.map((text, row) => `q${row}\t${text}`), words(16).replaceAll(" - ", "x\t")].join("\n"));
  await button(page, "Print cards").click();
  await expect(page.locator(".notices")).toContainText("Too much text, which is cut short with … (1 card): So many words");
  await page.getByLabel("With a pattern").check();
  await page.emulateMedia({ media: "print" });

  const faults = await page.locator(".printed").evaluateAll((faces) => {
    const found: string[] = [];
    for (const face of faces) {
      const [own, card] = [face, face.parentElement ?? face].map((element) => element.getBoundingClientRect());
      if (own.height > card.height || own.width > card.width) found.push(`too large: ${face.textContent}`);
      for (const part of [...face.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
        for (const word of (part.textContent ?? "").matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(part, word.index);
          range.setEnd(part, word.index + word[0].length);
          if (range.getClientRects().length > 1) found.push(`broken: ${word[0]}`);
        }
      }
    }
    return found;
  });
  expect(faults).toEqual([]);
  await expect(page.locator("[data-underlined]")).toHaveText(["6", "9"]);

  // The last sheet has four cards in one row, and the one before it is full.
  const lefts = (sheet: number) => page.locator(".cutouts").nth(sheet).locator("> div").evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().left));
  expect((await lefts(5)).reverse()).toEqual(await lefts(4));
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(6);
  }
});
