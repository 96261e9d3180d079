// The reader's side of the Check tab: the code, its language and problem, files, and the draft.

/** @import { Localized } from "../player/data.js" */
/** @import { Draft } from "./draft.js" */
import { ask, oneAtATime, sentenceOf } from "./asking.js";
import { Drafts } from "./draft.js";
import { Editor } from "./editor.js";
import { afterPause, byId, fieldById } from "./elements.js";
import { message, notify, say, setup, write } from "./words.js";

const RECOGNISE_PAUSE_MILLISECONDS = 200;
const LONGEST_LABEL = 40; // characters of a line that tells one earlier code from another
const MOST_COMPARED = 60; // lines of each, since the list is made anew at every key
const COMPARED_CHARACTERS = 4000;

export const TOO_LONG = message("TOO_LONG", { limit: setup.maxBytes >> 20 });

export class Desk {
  /** @param {(isOtherCode: boolean) => void} onChange Told too whether it is no edit of the last. */
  constructor(onChange) {
    this.drafts = new Drafts();
    const draft = this.drafts.current;
    this.onChange = onChange;
    this.origin = draft.origin;
    this.isReplacing = false;
    this.language = fillChoices("language", setup.languages, draft.language);
    this.problem = fillChoices("problem", setup.problems, draft.problem);
    this.recogniseSoon = afterPause(RECOGNISE_PAUSE_MILLISECONDS, oneAtATime(() => this.recognise()));
    this.editor = new Editor(draft.code, (isAllNew) => this.edited(isAllNew));
    this.editor.setLanguage(draft.language || "python");
    this.offerEarlier();
    this.recogniseSoon();
    this.connect();
  }

  connect() {
    this.language.onchange = this.problem.onchange = () => this.changed(false);
    byId("restore").onclick = () => {
      const { earlier } = this.drafts;
      this.replace(earlier.find(({ origin }) => !origin) ?? earlier[0]);
    };
    refuseLongPastes(byId("editor"), byId("code-notice"));
    addEventListener("storage", () => this.offerEarlier());
    addEventListener("beforeunload", (event) => {
      if (!this.drafts.isSafe) event.preventDefault();
    });

    const picker = fieldById("file");
    byId("open").onclick = () => picker.click();
    picker.onchange = async () => {
      await this.open(picker.files?.[0]);
      picker.value = ""; // so that the same file can be opened again
    };
    // A file dropped anywhere is taken, since the browser would otherwise leave the page for it.
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    const takeFile = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation(); // or the editor would put its text in as well
      if (!byId("check").hidden) this.open(event.dataTransfer.files[0]);
    };
    addEventListener("drop", takeFile, { capture: true });
  }

  /** What to check, as web/api.py takes it. */
  get submission() {
    return { code: this.editor.code, language: this.language.value || null, problem: this.problem.value || null };
  }

  /**
   * @param {Localized | null} sentence
   * @param {{isMild?: boolean}} tone A mild notice is no fault of the reader's.
   */
  complain(sentence, { isMild = false } = {}) {
    byId("code-notice").classList.toggle("mild", isMild);
    notify(byId("code-notice"), sentence);
  }

  /** @param {boolean} isAllNew As after selecting all, and pasting. */
  edited(isAllNew) {
    if (this.isReplacing) return;
    if (isAllNew) this.drafts.shelve(this.drafts.current);
    // Undo may bring back code that has been shelved, which keeps its own origin.
    const known = this.drafts.stored().find(({ code }) => code === this.editor.code);
    if (known || isAllNew) this.origin = known?.origin ?? "";
    this.changed(false);
  }

  /** @param {boolean} isOtherCode */
  changed(isOtherCode) {
    const { editor, language, problem, origin, drafts } = this;
    drafts.save({ code: editor.code, language: language.value, problem: problem.value, origin });
    byId("draft-notice").hidden = drafts.isSafe;
    this.offerEarlier();
    this.complain(null);
    this.recogniseSoon();
    this.onChange(isOtherCode);
  }

  /**
   * Puts other code in the editor. What was there is kept, to be brought back.
   * @param {Partial<Draft> & {code: string}} draft
   * @param {{isEdit?: boolean}} kind A fix is an edit of the same code.
   */
  replace({ code, language = "", problem = this.problem.value, origin = "" }, { isEdit = false } = {}) {
    this.drafts.shelve(this.drafts.current);
    this.isReplacing = true;
    this.editor.replace(code);
    this.isReplacing = false;
    this.language.value = language;
    this.problem.value = problem;
    this.origin = origin;
    this.changed(!isEdit);
  }

  offerEarlier() {
    const { earlier } = this.drafts;
    const list = fieldById("earlier");
    byId("restore").hidden = !earlier.length;
    list.hidden = earlier.length < 2;
    const versions = [this.drafts.current, ...earlier].map(({ code }) => code.slice(0, COMPARED_CHARACTERS));
    const choices = earlier.map(({ code }, index) => new Option(`${index + 1}. ${labelOf(code, versions)}`));
    list.replaceChildren(new Option(say("EARLIER", { number: earlier.length })), ...choices);
    list.onchange = () => this.replace(earlier[/** @type {any} */ (list).selectedIndex - 1]);
  }

  relabel() {
    this.editor.relabel();
    this.offerEarlier();
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    if (file.size > setup.maxBytes) return this.complain(TOO_LONG);
    const data = await base64Of(file);
    if (data === null) return this.complain(message("UNREADABLE", { name: file.name }));
    try {
      const suffix = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
      this.replace({ code: await ask("decode", { data }) });
      // Naming the language would hold it against the next paste too, so that is a last resort.
      if ((await this.recognise()) || !(suffix in setup.suffixes)) return;
      this.language.value = setup.suffixes[suffix];
      this.changed(true);
    } catch (error) {
      this.complain(sentenceOf(error));
    }
  }

  /** @returns {Promise<any>} */
  async recognise() {
    const { submission } = this;
    // Half-written code is no fault. A check will say what is wrong with it.
    const found = submission.code.trim() ? await ask("recognise", submission).catch(() => null) : null;
    this.editor.setLanguage(submission.language ?? found?.language ?? this.editor.language);
    showRecognised(this.language, found && setup.languages[found.language]);
    return found;
  }
}

/**
 * Describes code by its length, and by the line that the fewest of the other versions have.
 * @param {string} code
 * @param {string[]} versions
 */
function labelOf(code, versions) {
  const lines = code.trim().split("\n").map((line) => line.trim());
  const shared = (/** @type {string} */ line) => versions.filter((version) => version.includes(line)).length;
  const ranked = lines.slice(0, MOST_COMPARED).map((line) => ({ line, shared: shared(line) }));
  const [{ line }] = ranked.sort((a, b) => a.shared - b.shared || b.line.length - a.line.length);
  const shown = line.length > LONGEST_LABEL ? `${line.slice(0, LONGEST_LABEL)}…` : line;
  return say("EARLIER_ITEM", { lines: lines.length, code: shown });
}

/**
 * Lets the first choice, "Recognise it", say what was recognised.
 * @param {HTMLInputElement} select
 * @param {string | null} name
 */
export function showRecognised(select, name) {
  const first = /** @type {HTMLElement} */ (select.firstElementChild);
  write(first, name && !select.value ? message("RECOGNISED", { name }) : message("RECOGNISE"));
}

/**
 * Keeps a huge text out of a box, before the browser spends a minute on laying it out.
 * @param {HTMLElement} box
 * @param {HTMLElement} notice
 */
export function refuseLongPastes(box, notice) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const guard = (event, data) => {
    if ((data?.getData("text").length ?? 0) <= setup.maxBytes) return;
    event.preventDefault();
    event.stopPropagation();
    notify(notice, TOO_LONG);
  };
  box.addEventListener("paste", (event) => guard(event, event.clipboardData), { capture: true });
  box.addEventListener("drop", (event) => guard(event, event.dataTransfer), { capture: true });
}

/**
 * @param {string} id
 * @param {Record<string, string>} names
 * @param {string} chosen
 */
function fillChoices(id, names, chosen) {
  const select = fieldById(id);
  select.append(new Option("", ""), ...Object.entries(names).map(([value, name]) => new Option(name, value)));
  select.value = Object.hasOwn(names, chosen) ? chosen : "";
  showRecognised(select, null);
  return select;
}

/**
 * @param {File} file
 * @returns {Promise<string | null>}
 */
function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
