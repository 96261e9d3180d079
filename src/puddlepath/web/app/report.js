// Lays out a report. Every sentence about the solution comes from Python.

/** @import { Localized } from "../player/data.js" */
/** @import { Diagnosis, Grid, Panel, Part } from "./types.js" */
import { make } from "../player/dom.js";
import { ask } from "./asking.js";
import { button, copyButton, holding } from "./elements.js";
import { drawDiff, drawFixOffer } from "./fix.js";
import { drawPanels } from "./panels.js";
import { message, setup, write } from "./words.js";

/** @type {Panel} */
const BARE = { title: null, values: [], marked: null, isRight: false };

/**
 * @typedef {object} ReportActions
 * @property {(grid: Grid) => void} onLearn
 * @property {(line: number) => void} onLine
 * @property {() => void} onReplay
 */

/** @typedef {ReportActions & import("./fix.js").FixActions} Actions */

/**
 * @param {HTMLElement} card
 * @param {Diagnosis} diagnosis
 * @param {Diagnosis | null} before On the same code, before its latest edits.
 * @param {Actions} actions
 */
export function drawReport(card, diagnosis, before, actions) {
  const { verdict, label, mistake, example, replay } = diagnosis;
  const paragraphs = diagnosis.paragraphs.map((parts) =>
    holding("div", "paragraph", ...parts.map((part) => drawPart(part, actions))),
  );
  card.dataset.verdict = verdict;
  card.dataset.mistake = mistake ?? "";
  const top = heading(label);
  card.replaceChildren(top, ...paragraphs);
  if (example) card.append(drawFixOffer(actions, (part) => drawPart(part, actions)));
  if (replay) card.append(holding("div", "row", button(message("WATCH"), actions.onReplay)));

  // A terminal is read from its last line, and a page from its first. So here the name leads.
  const named = paragraphs.find((paragraph) => paragraph.querySelector(".tone-mistake"));
  if (named) top.after(named);
  if (diagnosis.mistakes.length > 1) top.after(drawOverview(diagnosis, actions));
  if (before) top.after(...drawProgress(before, diagnosis));
  const answers = paragraphs.findIndex((paragraph) => paragraph.querySelector(".tone-right"));
  if (example && answers > 0) frameExample(paragraphs.slice(answers - 1, answers + 2), example, actions);
}

/**
 * Lists every mistake, each with a way to its line.
 * @param {Diagnosis} diagnosis
 * @param {Actions} actions
 */
function drawOverview({ mistakes }, actions) {
  const items = mistakes.map(({ title, lines }) => {
    const jumps = lines.map((line) => button(message("LINE", { line }), () => actions.onLine(line)));
    return holding("li", "", write(make("span"), title), ...jumps);
  });
  const heading = write(make("p", "", "tone-heading"), message("MISTAKES", { number: mistakes.length }));
  return holding("div", "overview", heading, holding("ol", "", ...items));
}

/**
 * Says which named mistakes of the last check are gone, and which are left.
 * @param {Diagnosis} before
 * @param {Diagnosis} now
 */
function drawProgress(before, now) {
  const earlier = before.mistakes.filter(({ id }) => id);
  const isLeft = (/** @type {(typeof earlier)[number]} */ { id }) => now.mistakes.some((each) => each.id === id);
  // Unless the new list is whole, a mistake may only be hidden behind another.
  const isWhole = now.mistakes.every(({ confirmed }) => confirmed);
  if (!isWhole || earlier.every(isLeft)) return [];
  const lines = earlier.map((mistake) => {
    const label = write(make("b"), message(isLeft(mistake) ? "STILL_THERE" : "MENDED"));
    return holding("p", isLeft(mistake) ? "left" : "mended", label, " ", write(make("span"), mistake.title));
  });
  return [holding("div", "progress", ...lines)];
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
 * @param {object} submission
 */
export function drawNotRun(card, why, submission) {
  const paragraph = (/** @type {Localized} */ text) => holding("div", "paragraph", write(make("p"), text));
  card.dataset.verdict = "not-run";
  card.dataset.mistake = "";
  card.replaceChildren(heading(message("NOT_HERE")), paragraph(why));
  if (!setup.served) {
    card.appendChild(paragraph(message("OFFER_SERVE"))).append(make("pre", "pip install .\npuddlepath serve"));
  }
  const offer = card.appendChild(paragraph(message("OFFER_CASES")));
  ask("cases", submission).then(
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
      return holding("div", "", ...part.marked.map((line) => drawExcerpt(part.lines, line, actions)));
    case "diff":
      return drawDiff(part.rows);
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
