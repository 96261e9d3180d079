// Lays out a report. Every sentence about the solution comes from Python.

/** @import { Localized } from "../player/data.js" */
/** @import { Diagnosis, Grid, Panel, Part } from "./types.js" */
import { make } from "../player/dom.js";
import { ask } from "./asking.js";
import { button, copyButton, holding } from "./elements.js";
import { drawPanels } from "./panels.js";
import { message, setup, write } from "./words.js";

/** @type {Panel} */
const BARE = { title: null, values: [], marked: null, isRight: false };

/**
 * @typedef {object} Actions
 * @property {(grid: Grid) => void} onLearn
 * @property {(line: number) => void} onLine
 * @property {() => void} onReplay
 */

/**
 * @param {HTMLElement} card
 * @param {Diagnosis} diagnosis
 * @param {Actions} actions
 */
export function drawReport(card, diagnosis, actions) {
  const { verdict, label, mistake, example, replay } = diagnosis;
  const paragraphs = diagnosis.paragraphs.map((parts) =>
    holding("div", "paragraph", ...parts.map((part) => drawPart(part, actions))),
  );
  card.dataset.verdict = verdict;
  card.dataset.mistake = mistake ?? "";
  const top = heading(label);
  card.replaceChildren(top, ...paragraphs);
  if (replay) card.append(holding("div", "row", button(message("WATCH"), actions.onReplay)));

  // A terminal is read from its last line, and a page from its first. So here the name leads.
  const named = paragraphs.find((paragraph) => paragraph.querySelector(".tone-mistake"));
  if (named) top.after(named);
  const answers = paragraphs.findIndex((paragraph) => paragraph.querySelector(".tone-right"));
  if (example && answers > 0) frameExample(paragraphs.slice(answers - 1, answers + 2), example, actions);
}

/**
 * Sets the failing grid beside its answers, its test and their buttons.
 * @param {HTMLElement[]} paragraphs
 * @param {{grid: Grid, test: string}} example
 * @param {Actions} actions
 */
function frameExample([input, answers, paste], { grid, test }, actions) {
  const buttons = holding("div", "row", copyButton("COPY_TEST", test));
  if (Math.max(grid.width, grid.height) <= setup.maxSide) {
    buttons.append(button(message("OPEN_IN_LEARN"), () => actions.onLearn(grid)));
  }
  const frame = make("div", "", "failing");
  input.replaceWith(frame);
  frame.append(input, holding("div", "beside", answers, paste, buttons));
}

/**
 * Says that the code could not be run here, and offers the other ways to test it.
 * @param {HTMLElement} card
 * @param {Localized} why
 * @param {string | null} problem
 */
export function drawNotRun(card, why, problem) {
  const paragraph = (/** @type {Localized} */ text) => holding("div", "paragraph", write(make("p"), text));
  card.dataset.verdict = "not-run";
  card.dataset.mistake = "";
  card.replaceChildren(heading(message("NOT_HERE")), paragraph(why));
  if (!setup.served) {
    card.appendChild(paragraph(message("OFFER_SERVE"))).append(make("pre", "puddlepath serve"));
  }
  const offer = card.appendChild(paragraph(message("OFFER_CASES")));
  ask("cases", { problem }).then(
    (tests) => offer.append(drawTests(tests)),
    () => offer.remove(),
  );
}

/** @param {Localized} label */
function heading(label) {
  return holding("div", "verdict", write(make("h2"), label), write(make("span", "", "if-edited"), message("EDITED")));
}

/** @param {[input: string, answer: string][]} tests */
function drawTests(tests) {
  const titles = ["INPUT", "ANSWER"].map((name) => write(make("th"), message(name)));
  const rows = tests.map(([input, answer]) =>
    holding("tr", "", make("td", input), make("td", answer), holding("td", "", copyButton("COPY", input))),
  );
  return holding("table", "tests", holding("tr", "", ...titles, make("td")), ...rows);
}

/**
 * @param {Part} part
 * @param {Actions} actions
 */
function drawPart(part, actions) {
  switch (part.kind) {
    case "sentence":
      return write(make("p", "", `tone-${part.tone}`), part.text);
    case "verbatim":
      return make("pre", part.lines.join("\n"));
    case "input":
      return holding("div", "input", write(make("p", "", "tone-heading"), part.title), drawPanels(part, [BARE]));
    case "tables":
      return drawPanels(part, part.panels);
    case "excerpt":
      return drawExcerpt(part.lines, part.marked, actions);
  }
}

/**
 * @param {[number, string][]} lines
 * @param {number} marked
 * @param {Actions} actions
 */
function drawExcerpt(lines, marked, actions) {
  const text = lines.find(([number]) => number === marked)?.[1] ?? "";
  const line = holding("button", "excerpt", make("span", String(marked)), make("code", text.trim()));
  line.append(write(make("span", "", "unseen"), message("GO_TO_LINE", { line: marked })));
  line.onclick = () => actions.onLine(marked);
  return line;
}
