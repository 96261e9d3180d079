// The reader's side of the Check tab: the code, its language and problem, files, and the draft.

/** @import { Localized } from "../player/data.js" */
import { ask, oneAtATime, sentenceOf } from "./asking.js";
import { loadDraft, saveDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { afterPause, byId, fieldById } from "./elements.js";
import { message, notify, setup, write } from "./words.js";

const COLOUR_PAUSE_MILLISECONDS = 200;

export const TOO_LONG = message("TOO_LONG", { limit: setup.maxBytes >> 20 });

export class Desk {
  /** @param {() => void} onChange */
  constructor(onChange) {
    const draft = loadDraft();
    this.onChange = onChange;
    this.previous = draft.previous;
    this.language = fillChoices("language", setup.languages, draft.language);
    this.problem = fillChoices("problem", setup.problems, draft.problem);
    this.recolour = afterPause(COLOUR_PAUSE_MILLISECONDS, oneAtATime(() => this.colour()));
    this.editor = new Editor(() => this.changed());
    this.editor.code = draft.code;
    byId("restore").hidden = !this.previous;
    this.recolour();
    this.connect();
  }

  connect() {
    this.language.onchange = this.problem.onchange = () => this.changed();
    byId("restore").onclick = () => this.replace(this.previous);
    refuseLongPastes(this.editor.area, byId("code-notice"));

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
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      if (!byId("check").hidden) this.open(event.dataTransfer.files[0]);
    });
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

  changed() {
    const { editor, language, problem, previous } = this;
    const isSaved = saveDraft({ code: editor.code, language: language.value, problem: problem.value, previous });
    byId("draft-notice").hidden = isSaved;
    byId("restore").hidden = !previous;
    this.complain(null);
    this.recolour();
    this.onChange();
  }

  /**
   * Puts other code in the editor. The reader's own is kept, to be brought back.
   * @param {string} code
   * @param {string} language
   */
  replace(code, language = "") {
    const present = this.editor.code;
    const isOwn = present.trim() !== "" && !setup.examples.some((example) => example.code === present);
    if (isOwn && present !== code) this.previous = present;
    else if (code === this.previous) this.previous = "";
    this.editor.code = code;
    this.language.value = language;
    this.changed();
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    if (file.size > setup.maxBytes) return this.complain(TOO_LONG);
    const data = await base64Of(file);
    if (data === null) return this.complain(message("UNREADABLE", { name: file.name }));
    try {
      const suffix = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
      const code = await ask("decode", { data });
      this.replace(code);
      // Naming the language would hold it against the next paste too, so that is a last resort.
      await this.colour();
      if (!this.recognised && suffix in setup.suffixes) this.replace(code, setup.suffixes[suffix]);
    } catch (error) {
      this.complain(sentenceOf(error));
    }
  }

  async colour() {
    const { submission } = this;
    // Half-written code is no fault. A check will say what is wrong with it.
    const found = submission.code.trim() ? await ask("colour", submission).catch(() => null) : null;
    this.editor.colour(found?.lines ?? []);
    this.recognised = found !== null;
    showRecognised(this.language, found && setup.languages[found.language]);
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
    notify(notice, TOO_LONG);
  };
  box.addEventListener("paste", (event) => guard(event, event.clipboardData));
  box.addEventListener("drop", (event) => guard(event, event.dataTransfer));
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
