/** @import { Localized } from "../player/data.js" */
/** @import { Setup } from "./types.js" */

/** @type {Setup} */
export const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");

export const LANGS = Object.keys(setup.words.TITLE);

/** What each element says, so that it can be said again in the other language. */
const sentences = /** @type {WeakMap<Element, Localized>} */ (new WeakMap());

/** The reader's language. */
export function lang() {
  return document.documentElement.lang;
}

/**
 * Returns a message with its blanks filled, in each language.
 * @param {string} name
 * @param {Record<string, string | number>} blanks
 * @returns {Localized}
 */
export function message(name, blanks = {}) {
  const fill = (/** @type {string} */ template) => template.replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
  return Object.fromEntries(LANGS.map((each) => [each, fill(setup.words[name][each])]));
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} blanks
 */
export function say(name, blanks = {}) {
  return message(name, blanks)[lang()];
}

/**
 * Gives an element a sentence, which then follows the reader's language.
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {Localized | null} sentence
 */
export function write(element, sentence) {
  if (sentence) sentences.set(element, sentence);
  element.toggleAttribute("data-written", sentence !== null);
  element.textContent = sentence?.[lang()] ?? "";
  return element;
}

/**
 * Shows a sentence in a notice, or hides the notice.
 * @param {HTMLElement} notice
 * @param {Localized | null} sentence
 */
export function notify(notice, sentence) {
  write(notice, sentence).hidden = sentence === null;
}

/**
 * Puts the whole page into a language.
 * @param {string} chosen
 */
export function speak(chosen) {
  document.documentElement.lang = chosen;
  document.title = say("TITLE");
  /** @type {(attribute: string, apply: (element: Element, value: string) => void) => void} */
  const each = (attribute, apply) => {
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      apply(element, element.getAttribute(attribute) ?? "");
    }
  };
  each("data-say", (element, name) => (element.textContent = say(name)));
  each("data-name", (element, name) => element.setAttribute("aria-label", say(name)));
  each("data-hint", (element, name) => element.setAttribute("placeholder", say(name)));
  each("data-written", (element) => (element.textContent = sentences.get(element)?.[chosen] ?? ""));
}
