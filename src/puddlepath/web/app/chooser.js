// The dialog that lists earlier code. Moving through it only shows a text; a button brings it back.

/** @import { Draft } from "./types.js" */
import { make } from "../player/dom.js";
import { byId, holding } from "./elements.js";
import { say } from "./words.js";

const LONGEST_LABEL = 100; // characters of the line that tells one text from another
const MOST_COMPARED = 60; // lines of each text
const MOST_SHOWN = 20_000; // characters, since a browser is slow to lay out a huge text

/**
 * @param {Draft[]} earlier
 * @param {string} current The code in the editor.
 * @param {(draft: Draft) => void} onChoose
 */
export function chooseEarlier(earlier, current, onChoose) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("chooser"));
  const versions = [current, ...earlier.map(({ code }) => code)].map((code) => code.slice(0, MOST_SHOWN));
  let shown = earlier[0];

  /** @param {Draft} draft */
  function show(draft) {
    shown = draft;
    const isCut = draft.code.length > MOST_SHOWN;
    byId("preview").textContent = isCut ? `${draft.code.slice(0, MOST_SHOWN)}…` : draft.code;
    byId("preview").scrollTo(0, 0);
  }

  /** @param {Draft} draft */
  function drawEntry(draft) {
    const radio = Object.assign(make("input"), { type: "radio", name: "earlier", checked: draft === shown });
    radio.onchange = () => show(draft);
    const lines = draft.code.trim().split("\n").map((line) => line.trim());
    const size = lines.length === 1 ? say("ONE_LINE") : say("LINES", { number: lines.length });
    return holding("label", "", radio, make("code", rarestOf(lines, versions)), make("span", size));
  }

  byId("entries").replaceChildren(...earlier.map(drawEntry));
  byId("close-chooser").onclick = () => dialog.close();
  // The browser's Back may hide the Check tab, and an unseen dialog would block the whole page.
  addEventListener("popstate", () => dialog.close(), { once: true });
  dialog.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    onChoose(shown);
  };
  dialog.showModal();
  show(shown);
  dialog.querySelector("input")?.focus();
}

/**
 * Returns the line that the fewest of the versions have.
 * @param {string[]} lines
 * @param {string[]} versions
 */
function rarestOf(lines, versions) {
  const labels = lines.slice(0, MOST_COMPARED).map((line) => line.slice(0, LONGEST_LABEL));
  const ranked = labels.map((line) => ({ line, shared: versions.filter((version) => version.includes(line)).length }));
  ranked.sort((a, b) => a.shared - b.shared || b.line.length - a.line.length);
  return ranked[0].line;
}
