// What the list of earlier code holds, the latest first.

/** @import { Draft } from "./types.js" */
import { isLost, isWhollyIn } from "./gone.js";
import { setup } from "./words.js";

const MOST_TEXTS = 30;
const MOST_NEAR_COPIES = 30; // counted apart, so that they push no other text off the list
const MOST_LENGTH_RATIO = 2; // between near-copies

/**
 * Returns the list with drafts put on top, in the same order. An example needs no keeping.
 * @param {Draft[]} list
 * @param {Draft[]} drafts
 */
export function withDrafts(list, drafts) {
  for (const draft of [...drafts].reverse()) {
    const isExample = setup.examples.some(({ code }) => code === draft.code);
    if (isExample || !draft.code.trim() || draft.code === list[0]?.code) continue;
    list = trimmed([draft, ...list.filter(({ code }) => !isWhollyIn(code, draft.code))]);
  }
  return list;
}

/** @param {Draft[]} list */
function trimmed(list) {
  if (list.length <= MOST_TEXTS) return list;
  /** @type {Draft[]} */
  const texts = [];
  /** @type {Draft[]} */
  const nearCopies = [];
  // From the oldest on, so that a long chain of small changes does not pass for one text.
  for (const draft of [...list].reverse()) {
    if (texts.some(({ code }) => isNearCopy(draft.code, code))) nearCopies.push(draft);
    else texts.push(draft);
  }
  const kept = new Set([...texts.slice(-MOST_TEXTS), ...nearCopies.slice(-MOST_NEAR_COPIES)]);
  return list.filter((draft) => kept.has(draft));
}

/**
 * @param {string} code
 * @param {string} original
 */
function isNearCopy(code, original) {
  const lengths = [code.length, original.length];
  // Lengths come first, since they spare reading a huge file once for each entry.
  return Math.max(...lengths) <= MOST_LENGTH_RATIO * Math.min(...lengths) && !isLost(code, original);
}
