// The small grids of a report: the failing input, and the solution's table beside the right one.

/** @import { Axes, Grid, Panel, View } from "./types.js" */
import { keyOf } from "../player/data.js";
import { icon, make } from "../player/dom.js";
import { holding } from "./elements.js";
import { message, setup, write } from "./words.js";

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
 * @param {View} view
 * @param {Panel[]} panels
 */
export function drawPanels({ grid, axes, columns, rows, characters }, panels) {
  const drawn = holding("div", "panels", ...panels.map((panel) => drawPanel(grid, axes, panel, columns, rows)));
  drawn.style.setProperty("--characters", String(characters));
  const isPart = columns.length < grid.width || rows.length < grid.height;
  if (isPart) drawn.append(write(make("p", "", "tone-quiet"), message("PART")));
  return drawn;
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
    if (panel.source && keyOf(x, y) === keyOf(...panel.source)) cell.classList.add("is-source");
    return cell;
  };
  const label = (/** @type {number} */ place) => make("th", String(place - 1 + axes.first));
  const axis = holding("tr", "", make("th", axes.corner), ...columns.map(label));
  const body = rows.map((y) => holding("tr", "", label(y), ...columns.map((x) => drawCell(x, y))));
  return holding("figure", "", write(make("figcaption"), panel.title), holding("table", "", axis, ...body));
}
