// Shows a report. Its paragraphs come from web/card.py, and the buttons are added here.

/** @import { Localized } from "../player/data.js" */
/** @import { FixOffer } from "./fix.js" */
/** @import { Scene } from "./link.js" */
/** @import { Diagnosis } from "./types.js" */
import { make } from "../player/dom.js";
import { ask } from "./asking.js";
import { button, copyButton, holding } from "./elements.js";
import { lang, message, setup, write } from "./words.js";

/**
 * @typedef {object} Actions
 * @property {(scene: Partial<Scene>) => void} onLearn
 * @property {(line: number) => void} onLine
 * @property {() => void} onReplay
 * @property {() => void} onOwnRun
 */

/**
 * @typedef {object} Shown
 * @property {Diagnosis} diagnosis
 * @property {Diagnosis | null} before On the same code, before its latest edits.
 * @property {FixOffer | null} fix
 */

/**
 * Draws a report in the reader's language.
 * @param {HTMLElement} card
 * @param {Shown} shown
 * @param {Actions} actions
 */
export function drawReport(card, { diagnosis, before, fix }, actions) {
  const { verdict, label, mistake, example, replay } = diagnosis;
  card.dataset.verdict = verdict;
  card.dataset.mistake = mistake ?? "";
  card.innerHTML = diagnosis.html[lang()];
  card.prepend(heading(label), ...(before ? drawProgress(before, diagnosis) : []));
  for (const each of card.querySelectorAll("button")) {
    const { line, scene } = each.dataset;
    each.onclick = () => (scene ? actions.onLearn(JSON.parse(scene)) : actions.onLine(Number(line)));
  }
  if (example) card.querySelector(".failing")?.append(drawExampleButtons(example, actions));
  if (fix) card.append(fix.draw());
  if (replay) card.append(holding("div", "row", button(message("WATCH"), actions.onReplay)));
  if (verdict === "pass") card.append(holding("div", "row", button(message("TRY_A_GRID"), actions.onOwnRun)));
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
 * @param {NonNullable<Diagnosis["example"]>} example
 * @param {Actions} actions
 */
function drawExampleButtons({ grid, test }, actions) {
  const buttons = holding("div", "row", copyButton("COPY_TEST", test));
  if (Math.max(grid.width, grid.height) <= setup.maxSide) {
    buttons.append(button(message("OPEN_IN_LEARN"), () => actions.onLearn({ grid })));
  }
  return buttons;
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
    const serve = card.appendChild(paragraph(message("OFFER_SERVE")));
    serve.append(make("pre", "pip install .\npuddlepath serve"));
    if (setup.source) serve.append(Object.assign(write(make("a"), message("SOURCE")), { href: setup.source }));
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
