// The small grids of a report: the failing input, and the solution's table beside the right one.

/** @import { Cell } from "../player/data.js" */
/** @import { Axes, Grid, Panel } from "./types.js" */
import { keyOf } from "../player/data.js";
import { clamp, icon, make } from "../player/dom.js";
import { holding } from "./elements.js";
import { message, setup, write } from "./words.js";

const MOST_SIDE = 12; // cells shown of a larger grid
const MOST_CHARACTERS = 32; // in a row of a table, so that two tables fit side by side
const FEWEST_COLUMNS = 2; // a cell, and the neighbour that it is added up from
const ROWS_OF_A_PART = 4;

/**
 * Returns what is drawn in a cell besides its number.
 * @param {Grid} grid
 * @param {Set<number>} puddles
 * @param {number} x
 * @param {number} y
 */
export function marksOf(grid, puddles, x, y) {
  const marks = [];
  if (x === 1 && y === 1) marks.push("home");
  if (x === grid.width && y === grid.height) marks.push("school");
  if (puddles.has(keyOf(x, y))) marks.push("puddle");
  return marks;
}

/** @param {Grid} grid */
export function puddleKeys(grid) {
  return new Set(grid.puddles.map(([x, y]) => keyOf(x, y)));
}

/** @param {string} mark */
export function markIcon(mark) {
  return icon(mark, setup.icons[mark]);
}

/**
 * Draws as much as fits round the cell that matters most.
 * @param {Grid} grid
 * @param {Axes} axes
 * @param {Panel[]} panels
 */
export function drawPanels(grid, axes, panels) {
  const longest = panels.flatMap(({ values }) => values).reduce((most, [, , value]) => Math.max(most, value.length), 0);
  const fitting = clamp(Math.floor(MOST_CHARACTERS / (longest + 2)), FEWEST_COLUMNS, MOST_SIDE);
  /** @type {Cell} */
  const [x, y] = panels[0].marked ?? (longest ? null : grid.puddles[0]) ?? [grid.width, grid.height];
  const columns = around(x, grid.width, fitting);
  const rows = around(y, grid.height, longest && columns.length < grid.width ? ROWS_OF_A_PART : MOST_SIDE);
  const drawn = holding("div", "panels", ...panels.map((panel) => drawPanel(grid, axes, panel, columns, rows)));
  drawn.style.setProperty("--characters", String(columns.length * (longest + 2)));
  const isPart = columns.length < grid.width || rows.length < grid.height;
  if (isPart) drawn.append(write(make("p", "", "tone-quiet"), message("PART")));
  return drawn;
}

/**
 * Returns up to `most` of the numbers from 1 to `last`, with `centre` in their middle if it can be.
 * @param {number} centre
 * @param {number} last
 * @param {number} most
 */
function around(centre, last, most) {
  const length = Math.min(most, last);
  const first = clamp(centre - Math.floor(length / 2), 1, last - length + 1);
  return Array.from({ length }, (_, index) => first + index);
}

/**
 * @param {Grid} grid
 * @param {Axes} axes
 * @param {Panel} panel
 * @param {number[]} columns
 * @param {number[]} rows
 */
function drawPanel(grid, axes, panel, columns, rows) {
  const puddles = puddleKeys(grid);
  const values = new Map(panel.values.map(([x, y, value]) => [keyOf(x, y), value]));
  const marked = panel.marked && keyOf(...panel.marked);

  /** @type {(x: number, y: number) => HTMLElement} */
  const drawCell = (x, y) => {
    const marks = marksOf(grid, puddles, x, y);
    const isWet = marks.includes("puddle");
    const value = isWet && panel.isRight ? undefined : values.get(keyOf(x, y));
    const cell = make("td", value ?? "", isWet ? "wet" : "");
    if (value === undefined) {
      for (const mark of marks) cell.append(markIcon(mark), write(make("span", "", "unseen"), message(mark.toUpperCase())));
    }
    if (keyOf(x, y) === marked) cell.classList.add(panel.isRight ? "should-be" : "is-wrong");
    return cell;
  };
  const label = (/** @type {number} */ place) => make("th", String(place - 1 + axes.first));
  const axis = holding("tr", "", make("th", axes.corner), ...columns.map(label));
  const body = rows.map((y) => holding("tr", "", label(y), ...columns.map((x) => drawCell(x, y))));
  return holding("figure", "", write(make("figcaption"), panel.title), holding("table", "", axis, ...body));
}
