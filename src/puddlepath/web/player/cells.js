/** @import { PlayerData, Run } from "./data.js" */
/** @import { Needs } from "./fit.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Voice } from "./voice.js" */
import { cellOf, keyOf, usesMark } from "./data.js";
import { icon, make } from "./dom.js";
import { frameAt } from "./frame.js";

const NOTE_SIZE = 0.85; // of a value's, as in player.css
const TWO_ICONS = 2; // ems, where home is school

/** What one run's cells hold: an icon above, a value, and a note below. */
export class Cells {
  /**
   * @param {PlayerData} data
   * @param {Run} run
   * @param {Voice} voice
   */
  constructor(data, run, voice) {
    this.data = data;
    this.run = run;
    this.voice = voice;
    this.first = usesMark(run, "padding") ? 0 : 1; // the first column and row
    this.puddles = new Set(data.puddles.map(([x, y]) => keyOf(x, y)));
    this.right = new Map(run.right.map(([x, y, value]) => [keyOf(x, y), value]));
    this.countsVisits = usesMark(run, "visits");
  }

  /**
   * Measures the most that each column ever holds, so that nothing moves as the run plays.
   * @param {string} font The cells' font family.
   * @returns {Needs}
   */
  needs(font) {
    const { data, run, first } = this;
    const values = Array(data.width + 1).fill("0");
    const notes = Array(data.width + 1).fill("");
    /** @type {(texts: string[], x: number, text: string) => void} */
    const keepLonger = (texts, x, text) => {
      if (text.length > texts[x].length) texts[x] = text;
    };
    for (const [x, , value] of run.start) keepLonger(values, x, String(value));
    for (const [kind, x, y, value] of run.steps) {
      if (x === null || y === null) continue;
      keepLonger(values, x, String(value ?? ""));
      if (run.kinds[kind].wrong) keepLonger(notes, x, this.correction(keyOf(x, y)));
    }
    if (this.countsVisits) {
      const { visits } = frameAt(run, run.steps.length);
      for (const [key, times] of visits) keepLonger(notes, cellOf(key)[0], `×${times}`);
    }
    const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
    pen.font = `100px ${font}`;
    const ems = (/** @type {string} */ text) => pen.measureText(text).width / 100;
    const columns = values.map((value, x) => Math.max(ems(value), NOTE_SIZE * ems(notes[x])));
    if (data.width === 1) columns[1] = Math.max(columns[1], TWO_ICONS);
    const lines = notes.some(Boolean) ? 3 : 2;
    return { columns: columns.slice(first), rows: data.height + 1 - first, lines };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {Frame} frame
   */
  draw(x, y, frame) {
    const key = keyOf(x, y);
    const cell = make("td", "", frame.roles.get(key));
    cell.dataset.cell = `${x},${y}`;
    cell.classList.toggle("puddle", this.puddles.has(key));
    cell.classList.toggle("padding", x === 0 || y === 0);
    cell.classList.toggle("wrong", frame.wrong.has(key));
    const icons = this.icons(x, y);
    if (icons.length) cell.appendChild(make("span", "", "icons")).append(...icons);
    if (frame.values.has(key)) cell.append(make("span", String(frame.values.get(key)), "value"));
    if (frame.wrong.has(key)) {
      cell.append(make("span", this.voice.say("WRONG_CELL"), "unseen"));
      cell.append(make("span", this.correction(key), "note"));
    } else if (this.countsVisits && frame.visits.has(key)) {
      cell.append(make("span", `×${frame.visits.get(key)}`, "note"));
    }
    return cell;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  icons(x, y) {
    const { data, run, voice } = this;
    /** @type {Record<string, boolean>} */
    const here = {
      home: x === 1 && y === 1,
      school: x === data.width && y === data.height,
      puddle: this.puddles.has(keyOf(x, y)),
    };
    return run.legend
      .filter(([mark]) => here[mark])
      .map(([mark, label]) => icon(mark, data.icons[mark], voice.read(label)));
  }

  /**
   * Returns what a wrong cell should hold. No route reaches a cell that the right table lacks.
   * @param {number} key
   */
  correction(key) {
    return this.right.size ? `✓${this.right.get(key) ?? 0}` : "✗";
  }
}
