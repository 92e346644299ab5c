// These run in the page.

/** The texts that do not show whole. A card fits its own text, and a screen or a table may scroll. */
export function cutTexts(): string[] {
  const SLACK = 1.5;
  const isCut = (text: Text) => {
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    // The box of a line is taller than its letters.
    const leading = (range.getClientRects()[0].height - Number.parseFloat(getComputedStyle(text.parentElement as Element).fontSize)) / 2 + SLACK;
    let scrollsDown = false;
    for (let element = text.parentElement; element; element = element.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(element);
      if (overflowX === "auto" && element.querySelector(":scope > table")) return false;
      scrollsDown ||= overflowY === "auto";
      if (overflowX === "visible" && !element.matches("button, label, li, th, td, html")) continue;
      const box = element.getBoundingClientRect();
      if (left < box.left - SLACK || right > box.right + SLACK) return true;
      if (!scrollsDown && (top + leading < box.top || bottom - leading > box.bottom)) return true;
    }
    return false;
  };

  const found = [];
  const walker = document.createTreeWalker(document.querySelector("#app") ?? document, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const shows = text.parentElement?.checkVisibility() && !text.parentElement.closest(".unseen, .face, .chip, textarea, option");
    if (shows && text.data.trim() && isCut(text)) found.push(text.data);
  }
  return found;
}

/** All that can be read or heard, but for the browser's long list of languages and the faces of cards. */
export function allTexts(): string[] {
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app *:not(textarea, :is(.face, .printed), :is(.face, .printed) *, select:has(:nth-child(30)) option)")) {
    texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((text) => text.data));
    texts.push(...["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-seen"].map((name) => element.getAttribute(name) ?? ""));
  }
  return texts;
}

/** The words of buttons and headings that are broken over two lines, in scripts that have spaces. */
export function brokenWords(): string[] {
  const found = [];
  for (const element of document.querySelectorAll("#app :is(button, label, h1, h2, th, dt):not(.card, .met), #app :is(button:not(.card, .met), .name) > *")) {
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1 && !element.matches(".unseen")) found.push(word);
      }
    }
  }
  return found;
}

/** The options that a closed menu would shorten, but for those of the browser's long list of languages. */
export function longOptions(): string[] {
  const ARROW = 18;
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  const isLong = (option: HTMLOptionElement) => {
    const select = option.parentElement;
    if (!ruler || !select?.checkVisibility()) return false;
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    ruler.font = font;
    return ruler.measureText(option.text).width > select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - ARROW;
  };
  return [...document.querySelectorAll<HTMLOptionElement>("select:not(:has(:nth-child(30))) option")].filter(isLong).map((option) => option.text);
}
