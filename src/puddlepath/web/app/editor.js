// A plain text area, over a mirror of its text that has the colours, the numbers and the lit line.

import { make } from "../player/dom.js";
import { byId, fieldById, holding } from "./elements.js";

const INDENT = "    ";
const MOST_MIRRORED_LINES = 3000; // a longer text is shown plain, so that typing stays quick

/** @typedef {[colour: string, text: string][]} Pieces */

export class Editor {
  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.area = fieldById("code");
    this.mirror = byId("mirror");
    /** @type {Map<string, Pieces>} By a line's text, so that other lines keep theirs as one changes. */
    this.colours = new Map();
    /** @type {number | null} */
    this.lit = null;
    this.tabLeaves = false;
    this.area.addEventListener("input", () => {
      this.light(null);
      onEdit();
    });
    this.area.addEventListener("keydown", (event) => this.onKey(event));
  }

  get code() {
    return this.area.value;
  }

  set code(text) {
    this.area.value = text;
    this.light(null);
    byId("editor").scrollTo(0, 0);
  }

  /** @param {Pieces[]} lines */
  colour(lines) {
    this.colours = new Map(lines.map((pieces) => [pieces.map(([, text]) => text).join(""), pieces]));
    this.draw();
  }

  /** @param {number | null} line */
  light(line) {
    this.lit = line;
    this.draw();
    const row = /** @type {HTMLElement | null} */ (this.mirror.querySelector(".lit"));
    const frame = byId("editor");
    if (row) frame.scrollTop = row.offsetTop - frame.clientHeight / 2;
  }

  /**
   * Puts the cursor at the start of a line's code.
   * @param {number} line
   */
  goTo(line) {
    const lines = this.code.split("\n");
    const above = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    const place = above + indentOf(lines[line - 1] ?? "").length;
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(place, place);
    this.light(line);
    byId("editor").scrollIntoView({ block: "nearest" });
  }

  draw() {
    const lines = this.code.split("\n");
    const isPlain = lines.length > MOST_MIRRORED_LINES;
    byId("editor").classList.toggle("plain", isPlain);
    const rows = (isPlain ? [] : lines).map((line, index) => {
      const pieces = this.colours.get(line) ?? [["", line]];
      const spans = pieces.map(([colour, text]) => make("span", text, colour));
      return holding("div", index + 1 === this.lit ? "lit" : "", ...spans);
    });
    this.mirror.replaceChildren(...rows);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const isBare = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || event.isComposing);
    const { selectionStart, selectionEnd } = this.area;
    if (isBare && event.key === "Tab" && !this.tabLeaves && selectionStart === selectionEnd) {
      this.type(event, /^\t/m.test(this.code) ? "\t" : INDENT);
    } else if (isBare && event.key === "Enter") {
      const before = this.code.slice(0, selectionStart ?? 0);
      this.type(event, `\n${indentOf(before.slice(before.lastIndexOf("\n") + 1))}`);
    }
    this.tabLeaves = event.key === "Escape";
  }

  /**
   * Types a text in place of a key. Only this old command keeps the browser's Undo working.
   * @param {KeyboardEvent} event
   * @param {string} text
   */
  type(event, text) {
    if (document.execCommand("insertText", false, text)) event.preventDefault();
  }
}

/** @param {string} line */
function indentOf(line) {
  return line.slice(0, line.search(/[^ \t]|$/));
}
