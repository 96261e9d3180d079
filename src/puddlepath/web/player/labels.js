// The player's words: those that change only with the run or the language, and the counters.
/** @import { Run } from "./data.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Voice } from "./voice.js" */
import { cellOf, usesMark } from "./data.js";
import { choose, icon, make, part, setText } from "./dom.js";

const QUEUE_SHOWN = 8;

/**
 * @param {HTMLElement} root
 * @param {Run} run
 * @param {Voice} voice
 */
export function writeLabels(root, run, voice) {
  const { data } = voice;
  root.lang = voice.lang;
  for (const element of root.querySelectorAll("[data-text]")) {
    element.textContent = voice.say(element.getAttribute("data-text") ?? "");
  }
  for (const element of root.querySelectorAll("[data-label]")) {
    const label = voice.say(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.matches("button, select")) element.setAttribute("title", label);
  }
  setText(part(root, "title"), voice.read(data.title));
  const methods = part(root, "methods");
  for (const [index, { name }] of data.runs.entries()) {
    methods.children[index].textContent = voice.read(name);
  }
  choose(methods, run.id);
  part(root, "about").replaceChildren(...run.about.map((text) => make("p", voice.read(text))));
  part(root, "legend").replaceChildren(
    ...run.legend.map(([mark, label]) => {
      const sample = make("i", mark === "visits" ? "×2" : "", mark);
      if (mark in data.icons) sample.append(icon(mark, data.icons[mark]));
      const item = make("li", voice.read(label));
      item.prepend(sample);
      return item;
    }),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Run} run
 * @param {Voice} voice
 * @param {Frame} frame
 * @param {number} done
 */
export function writeCounters(root, run, voice, frame, done) {
  const total = run.steps.length;
  const position = voice.say("STEP", { step: grouped(done), steps: grouped(total) });
  setText(part(root, "position"), position);
  part(root, "scrubber").setAttribute("aria-valuetext", position);
  if (run.work) {
    const [line, inAll] = run.work;
    const soFar = voice.fill(line, { work: grouped(frame.work) });
    setText(part(root, "work"), voice.say("IN_ALL", { so_far: soFar, in_all: inAll }));
  }
  setText(part(root, "answer"), run.answer && done === total ? voice.read(run.answer) : "");
  const waiting = frame.queue.slice(0, QUEUE_SHOWN).map((key) => `(${cellOf(key).join(", ")})`);
  if (frame.queue.length > QUEUE_SHOWN) waiting.push("…");
  const queue = part(root, "queue");
  queue.hidden = !usesMark(run, "queued");
  setText(queue, voice.say("QUEUE", { cells: waiting.join(" ") || voice.say("EMPTY") }));
}

/** @param {number} number */
function grouped(number) {
  return number.toLocaleString("en");
}
