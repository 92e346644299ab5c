// What the page needs of languages outside the wasm.

/**
 * Each tag with its language's name in `locale`, if the browser knows one, in the order of those names.
 * @param {string} locale
 * @param {string[]} tags
 */
function memoryLanguageNames(locale, tags) {
  const names = new Intl.DisplayNames([locale], { type: "language", fallback: "none" });
  const { compare } = new Intl.Collator(locale);
  return tags.map((tag) => [tag, names.of(tag)]).sort(([oneTag, one], [otherTag, other]) => compare(one ?? `${oneTag}`, other ?? `${otherTag}`));
}

/** Says that the game could not start, in the language that the link, the handout or the browser asks for. */
function memoryFailed() {
  const asked = [location.hash, document.getElementById("handout")?.textContent ?? ""].map((text) => /(?:^#?|&)lang=([\w-]+)/.exec(text)?.[1] ?? "");
  const tags = [...asked, ...navigator.languages, "en"].flatMap((tag) => [tag, tag.split("-")[0]]);
  const element = tags.map((tag) => document.getElementById(`language-${tag}`)).find(Boolean) ?? document.documentElement;
  const { language = "en", failed = "" } = element.dataset;
  const notice = document.createElement("p");
  notice.textContent = decodeURIComponent(failed);
  notice.dir = "auto";
  notice.style.margin = "1rem";
  document.body.replaceChildren(notice);
  document.documentElement.lang = language;
}

// In a file that was cut short, `boot.js` never runs.
addEventListener("DOMContentLoaded", () => {
  if (!("memoryBytes" in globalThis)) memoryFailed();
});

Object.assign(globalThis, { memoryLanguageNames, memoryFailed });
