import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./support.js";
import { tour } from "./tour.js";

const DEVICES = { phone: [360, 640], "phone-wide": [640, 360], tablet: [768, 1024], projector: [1280, 720] };

// The screenshots in test-results are for looking at.
for (const [device, [width, height]] of Object.entries(DEVICES)) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`every screen fits a ${device}, and axe finds nothing, in ${colorScheme}`, async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      let shots = 0;
      await tour(page, "en", async (name) => {
        await page.screenshot({ path: `test-results/screens/${device}-${colorScheme}-${shots++}-${name}.png` });
        expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations, name).toEqual([]);
        const faults = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          // Once a game is over, its cards are only to look at.
          const boxes = [...document.querySelectorAll("button:not([data-over] .card), select")].map((target) => target.getBoundingClientRect());
          const isSmall = boxes.some((box) => box.width > 0 && Math.min(box.width, box.height) < 44);
          const main = document.querySelector("main");
          const isTooWide = main === null || main.scrollWidth > main.clientWidth;
          return { overflows: isTooWide || scrollWidth > innerWidth || scrollHeight > innerHeight, isSmall, moves: document.getAnimations().length };
        });
        expect(faults, name).toEqual({ overflows: false, isSmall: false, moves: 0 });
      });
    });
  }
}
