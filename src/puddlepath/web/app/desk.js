// The reader's side of the Check tab: the code, its language and problem, files, and the draft.

/** @import { Localized } from "../player/data.js" */
/** @import { Draft } from "./types.js" */
import { ask, oneAtATime, sentenceOf } from "./asking.js";
import { chooseEarlier } from "./chooser.js";
import { Drafts } from "./draft.js";
import { Editor } from "./editor.js";
import { afterPause, byId, fieldById } from "./elements.js";
import { TOO_LONG, suffixOf, textOf } from "./files.js";
import { message, notify, setup, write } from "./words.js";

const RECOGNISE_PAUSE_MILLISECONDS = 200;

export class Desk {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.drafts = new Drafts();
    const draft = this.drafts.current;
    this.onChange = onChange;
    this.language = fillChoices("language", setup.languages, draft.language);
    this.problem = fillChoices("problem", setup.problems, draft.problem);
    this.recogniseSoon = afterPause(RECOGNISE_PAUSE_MILLISECONDS, oneAtATime(() => this.recognise()));
    this.editor = new Editor(draft.code, (left) => this.edited(left));
    this.editor.setLanguage(draft.language || "python");
    this.showDrafts();
    this.recogniseSoon();
    this.connect();
  }

  connect() {
    const { drafts, editor } = this;
    this.language.onchange = this.problem.onchange = () => this.chosen();
    byId("restore").onclick = () => this.replace(drafts.toBringBack);
    byId("earlier").onclick = () => chooseEarlier(drafts.earlier, editor.code, (draft) => this.replace(draft));
    // After a button was pressed the focus is outside the editor, yet undo is meant for the code.
    addEventListener("keydown", (event) => {
      if (!byId("check").hidden && !byId("chooser").hasAttribute("open")) editor.takeUndoKey(event);
    });
    refuseLongPastes(byId("editor"), byId("code-notice"));
    addEventListener("storage", () => this.showDrafts());
    addEventListener("beforeunload", (event) => {
      if (!drafts.isSafe) event.preventDefault();
    });

    const picker = fieldById("file");
    byId("open").onclick = () => picker.click();
    picker.onchange = async () => {
      await this.open(picker.files?.[0]);
      picker.value = ""; // so that the same file can be opened again
    };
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

  /**
   * Returns what is on the desk now.
   * @param {string} origin
   * @returns {Draft}
   */
  draft(origin) {
    return { code: this.editor.code, language: this.language.value, problem: this.problem.value, origin };
  }

  /**
   * Follows an edit, which makes even an example the reader's own.
   * @param {string} left The part of the code that it did not remove.
   */
  edited(left) {
    this.drafts.save(this.draft(""), left);
    this.changed();
  }

  /** Follows the choice of a language or a problem. */
  chosen() {
    this.drafts.save(this.draft(this.drafts.current.origin), this.editor.code);
    this.changed();
  }

  /**
   * Puts other code in the place of all that the editor holds.
   * @param {Partial<Draft> & {code: string}} draft
   * @param {{isFix?: boolean}} kind A fix is an edit of the same code.
   */
  replace({ code, language = "", problem = this.problem.value, origin = "" }, { isFix = false } = {}) {
    this.editor.replace(code);
    this.language.value = language;
    this.problem.value = problem;
    this.drafts.save(this.draft(origin), "", { isFix });
    this.changed();
  }

  changed() {
    this.showDrafts();
    this.complain(null);
    this.recogniseSoon();
    this.onChange();
  }

  showDrafts() {
    const { earlier, isSafe } = this.drafts;
    byId("draft-notice").hidden = isSafe;
    byId("restore").hidden = byId("earlier").hidden = !earlier.length;
    write(byId("earlier"), message("EARLIER", { number: earlier.length }));
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    try {
      const suffix = suffixOf(file);
      this.replace({ code: await textOf(file) });
      // Naming the language would hold it against the next paste too, so that is a last resort.
      if ((await this.recognise()) || !(suffix in setup.suffixes)) return;
      this.language.value = setup.suffixes[suffix];
      this.chosen();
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
