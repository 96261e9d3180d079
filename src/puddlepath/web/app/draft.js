// The saved draft, version 1. docs/page.md describes it, and it must stay readable for good.

import { recall, remember } from "./storage.js";

const KEY = "puddlepath.draft.v1"; // a later version takes a new key, so neither spoils the other

/**
 * @typedef {object} Draft
 * @property {string} code
 * @property {string} language An id, or "" to recognise it.
 * @property {string} problem An id, or "" to recognise it.
 * @property {string} previous The reader's own code that an example or a file has replaced.
 */

/** @returns {Draft} */
export function loadDraft() {
  const saved = parsed(recall(KEY));
  const text = (/** @type {string} */ name) => (typeof saved?.[name] === "string" ? saved[name] : "");
  return { code: text("code"), language: text("language"), problem: text("problem"), previous: text("previous") };
}

/**
 * Tells whether it could be saved.
 * @param {Draft} draft
 */
export function saveDraft(draft) {
  return remember(KEY, JSON.stringify(draft));
}

/** @param {string | null} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}
