// "Show a fix". It is searched for only when it is asked for, and changes nothing until "Apply".

/** @import { Diagnosis, Watch } from "./types.js" */
import { make } from "../player/dom.js";
import { sentenceOf } from "./asking.js";
import { button, holding } from "./elements.js";
import { lang, message, write } from "./words.js";

export class FixOffer {
  /**
   * @param {(watch: Watch) => Promise<Diagnosis>} findFix
   * @param {(code: string) => void} onApply
   */
  constructor(findFix, onApply) {
    this.findFix = findFix;
    this.onApply = onApply;
    /** @type {AbortController | null} */
    this.searching = null;
    /** @type {Diagnosis["fix"] | null} */
    this.found = null;
    this.whyDisabled = write(make("p", "", "notice mild if-edited"), message("CHECK_FIRST"));
    const ask = button(message("SHOW_FIX"), () => this.search());
    this.offer = holding("div", "row", ask, write(make("p", "", "tone-quiet"), message("TRY_FIRST")));
    this.box = make("fieldset", "", "fix"); // as a fieldset, it can be disabled whole
    this.box.ariaLive = "polite";
    this.box.append(this.offer, this.whyDisabled);
  }

  /** Returns its part of the report, in the reader's language. */
  draw() {
    const { box, found } = this;
    if (!found) return box;
    const { html, code } = found;
    box.innerHTML = html[lang()];
    if (code === null) return box;
    const apply = button(message("APPLY"), () => this.onApply(code));
    apply.classList.add("primary");
    const row = holding("div", "row", apply, write(make("p", "", "tone-quiet"), message("CAN_UNDO")));
    box.append(row, write(this.whyDisabled, message("CHECK_FIRST")));
    return box;
  }

  /** @param {boolean} isEdited A fix of the code that was checked would undo the edits. */
  setEdited(isEdited) {
    if (isEdited) this.stop();
    this.box.disabled = isEdited;
  }

  stop() {
    this.searching?.abort();
  }

  async search() {
    const { box } = this;
    const { signal } = (this.searching = new AbortController());
    const progress = Object.assign(make("progress"), { ariaLabel: message("FIXING").en });
    const stop = button(message("STOP"), () => this.stop());
    box.replaceChildren(holding("div", "row", write(make("p"), message("FIXING")), progress, stop));
    stop.focus({ preventScroll: true });
    try {
      const onProgress = (/** @type {number} */ share) => progress.setAttribute("value", String(share));
      this.found = (await this.findFix({ signal, onProgress })).fix;
      this.draw().scrollIntoView({ block: "nearest" });
    } catch (error) {
      box.replaceChildren(this.offer, this.whyDisabled);
      if (!signal.aborted) box.append(write(make("p", "", "notice"), sentenceOf(error)));
    }
  }
}
