// How much of a text is gone from another. Sizes are in characters, not counting white space.

const LOST_SHARE = 1 / 4;
const NEAR_SHARE = 1 / 10;
const SLIP = 3; // characters. Taking back a mistyped key loses nothing, even at the start of a text.
const PHRASE_WORDS = 3; // any two solutions share most of their single words

/**
 * Tells whether so much of a text is gone that its author may want it back.
 * @param {string} text
 * @param {string} left
 */
export function isLost(text, left) {
  return countGone(text, left) > Math.max(SLIP, sizeOf(text) * LOST_SHARE);
}

/**
 * Tells whether a text has next to nothing that the other lacks.
 * @param {string} text
 * @param {string} other
 */
export function isNearlyIn(text, other) {
  return countGone(text, other) <= Math.max(SLIP, sizeOf(text) * NEAR_SHARE);
}

/**
 * Tells whether the other is this very text, with at most something added.
 * @param {string} text
 * @param {string} other
 */
export function isWhollyIn(text, other) {
  let place = 0;
  for (const character of text) {
    place = other.indexOf(character, place) + 1;
    if (!place) return false;
  }
  return !isLost(text, other); // a long text has the letters of any short one, in order
}

/**
 * @param {string} text
 * @param {string} other
 */
function countGone(text, other) {
  const [ours, theirs] = [linesOf(text), linesOf(other)];
  const [removed, added] = withoutSharedEnds(unmatched(ours, theirs).join("\n"), unmatched(theirs, ours).join("\n"));
  const phrases = unmatched(phrasesOf(removed), phrasesOf(added));
  const lastWords = phrases.map((phrase) => phrase.slice(phrase.lastIndexOf(" ") + 1));
  return lastWords.join("").length;
}

/** @param {string} text */
function sizeOf(text) {
  return text.replace(/\s+/g, "").length;
}

/** @param {string} text */
function linesOf(text) {
  return text.split("\n").map((line) => line.trim());
}

/**
 * Returns each word or sign of a text, led by the few that come before it on its line.
 * @param {string} text
 */
function phrasesOf(text) {
  return linesOf(text).flatMap((line) => {
    const words = line.match(/[\p{L}\p{N}_]+|\S/gu) ?? [];
    return words.map((_, index) => words.slice(Math.max(0, index + 1 - PHRASE_WORDS), index + 1).join(" "));
  });
}

/**
 * Returns the items that find no partner among the others, each of which serves once.
 * @param {string[]} items
 * @param {string[]} others
 */
function unmatched(items, others) {
  /** @type {Map<string, number>} */
  const free = new Map();
  for (const other of others) free.set(other, (free.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const partners = free.get(item) ?? 0;
    if (partners) free.set(item, partners - 1);
    return !partners;
  });
}

/**
 * Returns how many characters two texts share at their start, and how many more at their end.
 * @param {string} one
 * @param {string} other
 */
export function sharedEnds(one, other) {
  const shorter = Math.min(one.length, other.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && one[head] === other[head]) head++;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return { head, tail };
}

/**
 * @param {string} one
 * @param {string} other
 */
function withoutSharedEnds(one, other) {
  const { head, tail } = sharedEnds(one, other);
  return [one, other].map((text) => text.slice(head, text.length - tail));
}
