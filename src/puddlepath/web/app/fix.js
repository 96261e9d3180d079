// "Show a fix". It is searched for only when it is asked for, and changes nothing until "Apply".

/** @import { Diagnosis, Part, Watch } from "./types.js" */
import { make } from "../player/dom.js";
import { sentenceOf } from "./asking.js";
import { button, holding } from "./elements.js";
import { message, write } from "./words.js";

/**
 * @typedef {object} FixActions
 * @property {(watch: Watch) => Promise<Diagnosis>} findFix
 * @property {(code: string) => void} onApply
 */

/**
 * Returns the part of a report that offers the fix. As a fieldset, it can be disabled whole.
 * @param {FixActions} actions
 * @param {(part: Part) => HTMLElement} drawPart
 */
export function drawFixOffer({ findFix, onApply }, drawPart) {
  const box = make("fieldset", "", "fix");
  const offer = holding("div", "row", button(message("SHOW_FIX"), search), write(make("p", "", "tone-quiet"), message("TRY_FIRST")));
  box.ariaLive = "polite";
  box.append(offer);

  async function search() {
    const searching = new AbortController();
    const progress = Object.assign(make("progress"), { ariaLabel: message("FIXING").en });
    const stop = button(message("STOP"), () => searching.abort());
    box.replaceChildren(holding("div", "row", write(make("p"), message("FIXING")), progress, stop));
    stop.focus({ preventScroll: true });
    // A new report takes this box's place, and nobody waits for the search any more.
    const onProgress = (/** @type {number} */ share) => (box.isConnected ? progress.setAttribute("value", String(share)) : searching.abort());
    try {
      const { fix } = await findFix({ signal: searching.signal, onProgress });
      const paragraphs = fix.paragraphs.map((parts) => holding("div", "paragraph", ...parts.map(drawPart)));
      const { code } = fix;
      box.replaceChildren(...paragraphs);
      if (code === null) return;
      const apply = button(message("APPLY"), () => onApply(code));
      apply.classList.add("primary");
      box.append(holding("div", "row", apply, write(make("p", "", "tone-quiet"), message("CAN_UNDO"))));
      box.scrollIntoView({ block: "nearest" });
    } catch (error) {
      box.replaceChildren(offer);
      if (!searching.signal.aborted) box.append(write(make("p", "", "notice"), sentenceOf(error)));
    }
  }
  return box;
}

/** @param {[sign: string, number: number | null, text: string][]} rows */
export function drawDiff(rows) {
  const indent = Math.min(...rows.map(([, , text]) => (text.trim() ? text.search(/\S/) : Infinity)));
  const drawRow = (/** @type {(typeof rows)[number]} */ [sign, number, text]) =>
    holding(sign === "+" ? "ins" : sign === "-" ? "del" : "span", "", make("span", `${sign} ${number ?? ""}`), make("code", text.slice(indent)));
  return holding("div", "diff", ...rows.map(drawRow));
}
