// The files of messages, read by Fluent's own JavaScript and not by the page.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { Message, parse, serialize, type TextElement, Visitor } from "@fluent/syntax";
import { PAGE, test } from "./support.js";

const FOLDERS = ["../../../memory-core/locales/", "../locales/"].map((path) => new URL(path, import.meta.url));

export const TAGS = readdirSync(FOLDERS[1]).map((name) => name.replace(".ftl", ""));
export const MADE_UP = "en-XA";

export type Say = (id: string, variables?: Record<string, FluentVariable>) => string;

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";

/** Every word is half as long again, and has no letter of ASCII. */
class Stretch extends Visitor {
  visitTextElement(element: TextElement) {
    element.value = element.value.replace(/[a-z]+/gi, (word) => {
      const longer = word + word.slice(0, Math.ceil(word.length / 2));
      return [...longer.toLowerCase()].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
    });
  }
}

function messagesOf(tag: string): string {
  if (tag !== MADE_UP) return FOLDERS.map((folder) => readFileSync(new URL(`${tag}.ftl`, folder), "utf8")).join("\n");
  const english = parse(messagesOf("en"), {});
  for (const entry of english.body) {
    if (entry instanceof Message && !/^(format-date|language-direction)$/.test(entry.id.name)) new Stretch().visit(entry);
  }
  return serialize(english, {});
}

export function speaker(tag: string): Say {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(messagesOf(tag)));
  return (id, variables) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${tag} has no message ${id}`);
    return bundle.formatPattern(pattern, variables);
  };
}

/** The address of a page that has this language. The made-up one is put into a copy. */
export function pageWith(tag: string): string {
  if (tag !== MADE_UP) return PAGE;
  const bytes = deflateSync(messagesOf(tag)).toString("base64");
  const element = `<div id="language-${tag}" hidden data-language="${tag}" data-name="${tag}"><i data-last data-bytes="${bytes}"></i></div>`;
  const path = test.info().outputPath("memory.html");
  writeFileSync(path, readFileSync(new URL(PAGE), "utf8").replace('<div id="wasm"', `${element}$&`));
  return pathToFileURL(path).href;
}

/** Finds this text, also with the marks that keep a name or a number from disturbing it. */
export function exactly(text: string): RegExp {
  const marks = "[\\u2068\\u2069]*";
  const signs = [...text].map((sign) => (/\s/.test(sign) ? "\\s" : sign.replace(/[$()*+./?[\\\]^{|}]/, "\\$&")));
  return new RegExp(`^${marks}${signs.join(marks)}${marks}$`);
}
