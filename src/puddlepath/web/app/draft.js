// The draft, and the code that stood in the editor before it. docs/reference.md has both formats,
// which must stay readable for good. A later version takes a new key, so neither spoils the other.

import { recallJson, remember } from "./storage.js";
import { setup } from "./words.js";

const DRAFT = "puddlepath.draft.v1";
const EARLIER = "puddlepath.earlier.v1";
const MOST_EARLIER = 30;

/**
 * @typedef {object} Draft
 * @property {string} code
 * @property {string} language An id, or "" to recognise it.
 * @property {string} problem An id, or "" to recognise it.
 * @property {string} origin "example" if the code began as one, and else "".
 */

export class Drafts {
  constructor() {
    const shared = recallJson(DRAFT);
    /** This tab's own comes first, so that a reload never brings another tab's code. */
    this.current = draftOf(recallJson(DRAFT, "sessionStorage") ?? shared);
    this.lastShared = this.current.code; // what this tab takes the shared draft to hold
    /** @type {Draft[]} Earlier code that could not be stored, the latest first. */
    this.unsaved = [];
    this.isSaved = true;
    this.shelve(draftOf({ code: shared?.previous }), { onlyIfNew: true });
  }

  /** Whether all of the code would outlive this tab. */
  get isSafe() {
    return this.isSaved && !this.unsaved.length;
  }

  /** The code that can be brought back, the latest first. */
  get earlier() {
    return this.stored().filter(({ code }) => code !== this.current.code);
  }

  /** @param {Draft} draft */
  save(draft) {
    const hasNewCode = draft.code !== this.current.code;
    const shared = draftOf(recallJson(DRAFT));
    const isAnothers = shared.code !== this.lastShared;
    this.current = draft;
    remember(DRAFT, JSON.stringify(draft), "sessionStorage");
    if (isAnothers && !hasNewCode) return;
    if (isAnothers) this.shelve(shared);
    // The shared draft may be the only copy of what could not be shelved.
    const wouldLose = this.unsaved.some(({ code }) => code === shared.code);
    this.isSaved = !wouldLose && remember(DRAFT, JSON.stringify(draft));
    if (this.isSaved) this.lastShared = draft.code;
  }

  /**
   * Keeps code that is about to be replaced, unless it is nothing or an example.
   * @param {Draft} draft
   */
  shelve(draft, { onlyIfNew = false } = {}) {
    if (!draft.code.trim() || setup.examples.some(({ code }) => code === draft.code)) return;
    const others = this.stored().filter(({ code }) => code !== draft.code);
    if (onlyIfNew && others.length < this.stored().length) return;
    const isStored = remember(EARLIER, JSON.stringify([draft, ...others].slice(0, MOST_EARLIER)));
    this.unsaved = isStored ? [] : [draft, ...this.unsaved.filter(({ code }) => code !== draft.code)];
  }

  /** @returns {Draft[]} */
  stored() {
    const stored = recallJson(EARLIER);
    return [...this.unsaved, ...(Array.isArray(stored) ? stored.map(draftOf) : [])];
  }
}

/**
 * @param {any} saved
 * @returns {Draft}
 */
function draftOf(saved) {
  const text = (/** @type {string} */ name) => (typeof saved?.[name] === "string" ? saved[name] : "");
  return { code: text("code"), language: text("language"), problem: text("problem"), origin: text("origin") };
}
