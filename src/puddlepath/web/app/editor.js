// The code editor: CodeMirror, with marks on the lines that a report speaks of.

import * as cm from "../vendor/codemirror.js";
import { byId, fieldById } from "./elements.js";
import { sharedEnds } from "./gone.js";
import { say } from "./words.js";

const USUAL_INDENT = "    ";

/** @type {Record<string, () => import("@codemirror/state").Extension>} */
const GRAMMARS = { python: cm.python, java: cm.java, cpp: cm.cpp, javascript: cm.javascript, typescript: () => cm.javascript({ typescript: true }) };

const LIT = cm.Decoration.line({ class: "lit" });

/** @type {import("@codemirror/state").StateEffectType<number[]>} The offsets of the lines to light. */
const lightLines = cm.StateEffect.define();

const litLines = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(lit, { changes, effects, newDoc }) {
    let offsets = [];
    for (const cursor = lit.iter(); cursor.value; cursor.next()) offsets.push(follow(cursor.from, changes));
    for (const effect of effects) if (effect.is(lightLines)) offsets = effect.value;
    const starts = offsets.flatMap((offset) => (offset === null ? [] : [newDoc.lineAt(offset).from]));
    return cm.Decoration.set([...new Set(starts)].map((start) => LIT.range(start)), true);
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

/**
 * Returns where the start of a line has gone, or null if the text on both sides of it was deleted.
 * @param {number} offset
 * @param {import("@codemirror/state").ChangeDesc} changes
 */
function follow(offset, changes) {
  return changes.touchesRange(offset) === "cover" ? null : changes.mapPos(offset, 1);
}

/** The text at one moment, and the edits that lead from it to the text now. */
class Version {
  /** @param {import("@codemirror/state").Text} doc */
  constructor(doc) {
    this.doc = doc;
    this.edits = cm.ChangeSet.empty(doc.length).desc;
  }

  /**
   * @param {import("@codemirror/state").ChangeDesc} changes
   * @param {import("@codemirror/state").Text} now
   */
  follow(changes, now) {
    const isUndone = now.eq(this.doc);
    this.edits = isUndone ? cm.ChangeSet.empty(now.length).desc : this.edits.composeDesc(changes);
  }
}

export class Editor {
  /**
   * @param {string} code
   * @param {(left: string) => void} onEdit Told of the reader's edits, and what each left of the text.
   */
  constructor(code, onEdit) {
    // The page's plain field holds the text too, for whatever reads a page's fields.
    this.field = fieldById("code");
    this.field.value = code;
    this.grammar = new cm.Compartment();
    this.wording = new cm.Compartment();
    this.indent = new cm.Compartment();
    this.language = "";
    this.isReplacing = false;
    this.view = new cm.EditorView({
      parent: byId("editor"),
      doc: code,
      extensions: [
        cm.lineNumbers(),
        cm.EditorView.lineWrapping,
        cm.history(),
        cm.indentOnInput(),
        cm.bracketMatching(),
        cm.closeBrackets(),
        cm.syntaxHighlighting(cm.classHighlighter),
        cm.keymap.of([
          { key: "Mod-Enter", run: () => true }, // it starts a check, and must add no line
          { key: "Tab", run: indentOrSpace, shift: (view) => cm.indentLess(view) || true },
          ...cm.closeBracketsKeymap,
          ...cm.defaultKeymap,
          ...cm.historyKeymap,
        ]),
        litLines,
        this.grammar.of([]),
        this.wording.of([]),
        this.indent.of(cm.indentUnit.of(indentOf(code))),
        cm.EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
          if (!docChanged) return;
          for (const version of new Set([this.checked, this.beingChecked])) version.follow(changes, state.doc);
          this.field.value = this.code;
          if (!this.isReplacing) onEdit(leftBy(changes, startState.doc));
        }),
      ],
    });
    this.checked = new Version(this.view.state.doc);
    this.beingChecked = this.checked;
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /**
   * Puts other text in, as one step of undo. What the two texts share at each end is left alone.
   * @param {string} code
   */
  replace(code) {
    const old = this.code;
    const { head: from, tail } = sharedEnds(old, code);
    this.isReplacing = true;
    this.view.dispatch({
      changes: { from, to: old.length - tail, insert: code.slice(from, code.length - tail) },
      selection: { anchor: from },
      effects: [lightLines.of([]), cm.EditorView.scrollIntoView(from, { y: "nearest" })],
      annotations: cm.isolateHistory.of("full"),
    });
    this.isReplacing = false;
  }

  /**
   * Takes Ctrl+Z, or a key for redo, that was pressed outside the editor.
   * @param {KeyboardEvent} event
   */
  takeUndoKey(event) {
    const { contentDOM } = this.view;
    // On a Korean keyboard the key has another name, but the same place.
    const isUndoKey = /^[zy]$/i.test(event.key) || ["KeyZ", "KeyY"].includes(event.code);
    if (!isUndoKey || !(event.ctrlKey || event.metaKey) || event.target === contentDOM) return;
    // The editor knows each system's keys, so it gets a copy, and cancels one that it acts on.
    const { key, keyCode, ctrlKey, metaKey, shiftKey, altKey } = event;
    const copy = new KeyboardEvent("keydown", { key, keyCode, ctrlKey, metaKey, shiftKey, altKey, cancelable: true });
    contentDOM.dispatchEvent(copy);
    if (!copy.defaultPrevented) return;
    event.preventDefault();
    this.view.focus();
  }

  /** @param {string} language */
  setLanguage(language) {
    const effects = [this.indent.reconfigure(cm.indentUnit.of(indentOf(this.code)))];
    if (language !== this.language) effects.push(this.grammar.reconfigure(GRAMMARS[language]?.() ?? []));
    this.language = language;
    if (!this.view.composing) this.view.dispatch({ effects }); // never within a Korean syllable
    else this.language = "";
  }

  relabel() {
    const attributes = { "aria-label": say("CODE"), "aria-describedby": "tab-key", tabindex: "0" };
    const wording = [cm.placeholder(say("PLACEHOLDER")), cm.EditorView.contentAttributes.of(attributes)];
    this.view.dispatch({ effects: this.wording.reconfigure(wording) });
  }

  /**
   * Remembers the text that is being checked. Returns the function to call if a report comes of it,
   * whose line numbers then follow all later edits.
   */
  beginCheck() {
    const version = (this.beingChecked = new Version(this.view.state.doc));
    return () => void (this.checked = version);
  }

  /**
   * Returns where the code of a reported line now starts, or null if that line is gone.
   * @param {number} number
   */
  placeOf(number) {
    const { doc, edits } = this.checked;
    if (number > doc.lines) return null;
    const { from, text } = doc.line(number);
    return follow(from + text.search(/\S|$/), edits);
  }

  /** @param {number[]} numbers Of reported lines. The first is scrolled to, within the editor. */
  light(numbers) {
    const { view } = this;
    const places = numbers.flatMap((number) => this.placeOf(number) ?? []);
    view.dispatch({ effects: lightLines.of(places) });
    if (places.length) view.scrollDOM.scrollTop = view.lineBlockAt(places[0]).top - view.scrollDOM.clientHeight / 2;
  }

  /**
   * Puts the cursor on a reported line, and tells whether that line is still there.
   * @param {number} number
   */
  goTo(number) {
    const anchor = this.placeOf(number);
    if (anchor === null) return false;
    this.view.focus();
    this.view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }) });
    return true;
  }
}

/**
 * Tab indents the selected lines, or else types one indent.
 * @param {import("@codemirror/view").EditorView} view
 */
function indentOrSpace(view) {
  const { state } = view;
  if (!state.selection.main.empty) return cm.indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(cm.indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/**
 * Returns the code's own indent: a tab, two spaces or four.
 * @param {string} code
 */
function indentOf(code) {
  return /^(\t| {2}| {4})(?=\S)/m.exec(code)?.[0] ?? USUAL_INDENT;
}

/**
 * Returns the parts of a text that the changes do not remove.
 * @param {import("@codemirror/state").ChangeDesc} changes
 * @param {import("@codemirror/state").Text} text
 */
function leftBy(changes, text) {
  let left = "";
  changes.iterGaps((from, _, length) => (left += text.sliceString(from, from + length)));
  return left;
}
