/** @import { Listing, Run } from "./data.js" */
/** @import { Voice } from "./voice.js" */
import { choice, choose, make, part, setText } from "./dom.js";

const COPIED_TIME = 2000; // milliseconds

/** One run's program, with its lit line, a choice of language and a button that copies it. */
export class CodeView {
  /**
   * @param {HTMLElement} panel
   * @param {Run} run
   * @param {Voice} voice
   * @param {(language: string) => void} onChoose
   */
  constructor(panel, run, voice, onChoose) {
    this.run = run;
    this.voice = voice;
    this.lines = part(panel, "lines");
    this.languages = part(panel, "languages");
    this.copyButton = part(panel, "copy");
    this.lookButton = part(panel, "look");
    /** @type {Listing | null} */
    this.listing = null;
    this.lit = 0; // the lit line's number, or 0
    this.languages.replaceChildren(
      ...run.listings.map(({ label, language }) => choice(label, language, () => onChoose(language))),
    );
    this.languages.hidden = run.listings.length < 2;
    this.copyButton.onclick = () => this.copy();
    this.lookButton.onclick = () => this.reveal(run.lookAt ?? 0);
  }

  /**
   * @param {string} language
   * @param {number | null} kind The kind of step whose line is lit.
   */
  show(language, kind) {
    const { run, voice } = this;
    const listing = run.listings.find((each) => each.language === language) ?? run.listings[0];
    if (listing !== this.listing) this.write(listing);
    this.line(this.lit)?.classList.remove("lit");
    this.line(this.lit)?.removeAttribute("aria-current");
    this.lit = (kind === null ? null : listing.lit[kind]) ?? 0;
    this.line(this.lit)?.classList.add("lit");
    this.line(this.lit)?.setAttribute("aria-current", "step");
    this.lookButton.hidden = !this.line(run.lookAt ?? 0);
    setText(this.lookButton, voice.say("LOOK_AT", { line: run.lookAt }));
    this.follow();
  }

  /** @param {Listing} listing */
  write(listing) {
    this.listing = listing;
    choose(this.languages, listing.language);
    this.lines.replaceChildren();
    for (const pieces of listing.lines) {
      const line = this.lines.appendChild(make("div"));
      const code = line.appendChild(make("code"));
      for (const [colour, text] of pieces) code.append(colour ? make("span", text, colour) : text);
      const indent = /^ */.exec(textOf(pieces))?.[0].length;
      line.style.setProperty("--indent", `${indent}ch`); // a long line folds below itself
    }
    this.lines.scrollTop = 0;
    this.line(this.run.lookAt ?? 0)?.classList.add("look-at");
  }

  /** @param {number} number From 1. */
  line(number) {
    return /** @type {HTMLElement | undefined} */ (this.lines.children[number - 1]);
  }

  /** Keeps the lit line in view or, with none, the line to look at. */
  follow() {
    this.reveal(this.lit || (this.run.lookAt ?? 0));
  }

  /**
   * Scrolls the code, and never the page, to a line that is out of view or at its edge.
   * @param {number} number
   */
  reveal(number) {
    const { lines } = this;
    const line = this.line(number);
    if (!line) return;
    const above = line.offsetTop - lines.scrollTop;
    const below = lines.clientHeight - above - line.offsetHeight;
    if (Math.min(above, below) < line.offsetHeight) lines.scrollTop += (above - below) / 2;
  }

  async copy() {
    const { copyButton, voice } = this;
    try {
      await navigator.clipboard.writeText(`${this.listing?.lines.map(textOf).join("\n")}\n`);
      setText(copyButton, voice.say("COPIED"));
    } catch {
      // The browser keeps the clipboard from this page, as it does over plain HTTP.
      getSelection()?.selectAllChildren(this.lines);
      setText(copyButton, voice.say("COPY_YOURSELF"));
    }
    setTimeout(() => setText(copyButton, voice.say("COPY")), COPIED_TIME);
  }
}

/** @param {[colour: string, text: string][]} pieces */
function textOf(pieces) {
  return pieces.map(([, text]) => text).join("");
}
