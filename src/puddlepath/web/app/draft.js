// Stores the draft, and the code that stood in the editor before it. docs/reference.md has both
// formats, which must stay readable for good. A later version takes a new key, so neither spoils
// the other.

/** @import { Draft } from "./types.js" */
import { withDrafts } from "./earlier.js";
import { findLosses } from "./losses.js";
import { recall, recallJson, remember } from "./storage.js";

const DRAFT = "puddlepath.draft.v1";
const EARLIER = "puddlepath.earlier.v1";
const IS_SAFE = "puddlepath.safe"; // one tab's own, so that its warning outlives a reload

export class Drafts {
  constructor() {
    // This tab's own comes first, so that a reload never brings another tab's code.
    const area = recall(DRAFT, "sessionStorage") ? "sessionStorage" : "localStorage";
    const { draft, beforeFix, watched, waiting } = recallDraft(area);
    this.current = draft;
    /** The code that a fix replaced, for as long as the fixed code stands. */
    this.beforeFix = beforeFix;
    /** Versions of the code that have begun to go. */
    this.watched = watched;
    /** Earlier code that the stored list had no room for. It is saved with the draft instead. */
    this.waiting = waiting;
    /** What the shared draft holds, unless another tab has written to it. */
    this.lastShared = recall(DRAFT, area);
    /** Whether all of the code would outlive this tab. */
    this.isSafe = recallJson(IS_SAFE, "sessionStorage") !== false;
    this.keep(recallDraft("localStorage").waiting);
  }

  /** The code that can be brought back, the latest first. */
  get earlier() {
    const unfixed = this.beforeFix ? [{ ...this.current, code: this.beforeFix }] : [];
    const all = [...unfixed, ...this.waiting, ...draftsOf(recallJson(EARLIER))];
    const isFirst = (/** @type {Draft} */ draft) => draft === all.find(({ code }) => code === draft.code);
    return all.filter((draft) => draft.code !== this.current.code && isFirst(draft));
  }

  /** What "Bring back my code" brings: the code before the fix, or else the reader's own latest. */
  get toBringBack() {
    const { earlier } = this;
    return earlier.find(({ code, origin }) => code === this.beforeFix || !origin) ?? earlier[0];
  }

  /**
   * @param {Draft} draft
   * @param {string} left The part of the last code that was not removed to make this one.
   * @param {{isFix?: boolean}} kind
   */
  save(draft, left, { isFix = false } = {}) {
    const before = this.current;
    this.current = draft;
    const isAnothers = recall(DRAFT) !== this.lastShared;
    // Choosing a language in an old tab is no reason to take the shared draft from a newer one.
    if (isAnothers && this.isSafe && draft.code === before.code) return this.saveForThisTab();
    if (isAnothers) this.keepShared();

    const { lost, watched } = findLosses(this.watched, { before, left, onlyRemoves: left === draft.code });
    this.watched = watched;
    this.keep(lost.reverse());
    if (isFix) this.beforeFix = before.code;
    else if (lost.length || draft.code === this.beforeFix) this.beforeFix = "";

    // This one write holds all that the list does not. If it fails, the last draft stays whole.
    const record = this.record();
    this.isSafe = remember(DRAFT, record);
    if (this.isSafe) this.lastShared = record;
    this.saveForThisTab();
  }

  saveForThisTab() {
    remember(DRAFT, this.record(), "sessionStorage");
    remember(IS_SAFE, JSON.stringify(this.isSafe), "sessionStorage");
  }

  record() {
    const { current, beforeFix, watched, waiting } = this;
    return JSON.stringify({ ...current, beforeFix, watched, waiting });
  }

  /** Keeps another tab's draft, of which nothing is left once this tab has saved. */
  keepShared() {
    const { draft, watched, waiting } = recallDraft("localStorage");
    const { lost } = findLosses(watched, { before: draft, left: "", onlyRemoves: false });
    this.keep([...lost.reverse(), ...waiting]);
    this.lastShared = recall(DRAFT);
  }

  /** @param {Draft[]} drafts The latest first. */
  keep(drafts) {
    this.waiting = withDrafts(this.waiting, drafts);
    if (!this.waiting.length) return;
    const list = withDrafts(draftsOf(recallJson(EARLIER)), this.waiting);
    if (remember(EARLIER, JSON.stringify(list))) this.waiting = [];
  }
}

/** @param {import("./storage.js").Area} area */
function recallDraft(area) {
  const saved = recallJson(DRAFT, area);
  return {
    draft: draftOf(saved),
    beforeFix: textOf(saved?.beforeFix),
    watched: draftsOf(saved?.watched),
    waiting: [...draftsOf(saved?.waiting), ...draftsOf([{ code: saved?.previous }])],
  };
}

/** @param {unknown} saved */
function draftsOf(saved) {
  return Array.isArray(saved) ? saved.map(draftOf).filter(({ code }) => code) : [];
}

/**
 * @param {any} saved
 * @returns {Draft}
 */
function draftOf(saved) {
  const { code, language, problem, origin } = saved ?? {};
  return { code: textOf(code), language: textOf(language), problem: textOf(problem), origin: textOf(origin) };
}

/** @param {unknown} saved */
function textOf(saved) {
  return typeof saved === "string" ? saved : "";
}
