// The grid that the reader floods, by pointer or by keyboard.

/** @import { Cell } from "../player/data.js" */
/** @import { Board, Grid, Shade } from "./types.js" */
import { SVG_NAMESPACE, clamp, make } from "../player/dom.js";
import { holding } from "./elements.js";
import { markIcon, marksOf, puddleKeys } from "./panels.js";
import { say } from "./words.js";

const SMALLEST_CELL = 12; // pixels; a larger grid scrolls
const LARGEST_CELL = 104;
const SMALLEST_TEXT = 8;
const DIGIT_WIDTH = 0.72; // of the text's size, with a little room
const ROUTE_COLOURS = ["#e8590c", "#7048e8", "#0ca678", "#e64980", "#1c7ed6"];
const ROUTE_GAP = 0.11; // of a cell, so that routes that share a stretch lie side by side
const DARK_SHADE = 57; // the green channel below which text on the heat map is white

/** @type {Record<string, Cell>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Field {
  /**
   * @param {HTMLElement} room
   * @param {(cell: Cell) => void} onToggle
   * @param {(text: string) => void} onPoint Told what is in the cell under the pointer or the focus.
   */
  constructor(room, onToggle, onPoint) {
    this.room = room;
    this.onToggle = onToggle;
    this.onPoint = onPoint;
    /** @type {HTMLElement[][]} */
    this.cells = [];
    /** @type {Cell} */
    this.cursor = [1, 1];
    this.longest = 1;
    this.rows = make("div", "", "rows");
    this.rows.role = "grid";
    this.rows.ariaMultiSelectable = "true";
    this.rows.dataset.name = "GRID";
    this.overlay = document.createElementNS(SVG_NAMESPACE, "svg");
    this.overlay.ariaHidden = "true";
    room.append(holding("div", "land", this.rows, this.overlay));

    this.rows.onclick = (event) => {
      const cell = cellAt(event);
      if (!cell) return;
      this.moveTo(cell);
      onToggle(cell);
    };
    this.rows.onpointerover = (event) => this.point(cellAt(event));
    this.rows.onpointerleave = () => this.point(null);
    this.rows.onkeydown = (event) => this.onKey(event);
    new ResizeObserver(() => this.fit()).observe(room);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [x, y] = this.cursor;
    if (event.key in MOVES) this.moveTo([x + MOVES[event.key][0], y + MOVES[event.key][1]]);
    else if (event.key === " " || event.key === "Enter") this.onToggle(this.cursor);
    else return;
    event.preventDefault();
  }

  /** @param {Cell} cell */
  element([x, y]) {
    return this.cells[y - 1][x - 1];
  }

  /** @param {Cell} cell */
  moveTo([x, y]) {
    this.element(this.cursor).removeAttribute("tabindex");
    this.cursor = [clamp(x, 1, this.cells[0].length), clamp(y, 1, this.cells.length)];
    this.element(this.cursor).tabIndex = 0;
    this.element(this.cursor).focus();
    this.point(this.cursor);
  }

  /** @param {Cell | null} cell */
  point(cell) {
    this.pointed = cell;
    this.onPoint(cell ? (this.element(cell).ariaLabel ?? "") : "");
  }

  /**
   * Draws the water at once. The numbers and routes come with `fill`.
   * @param {Grid} grid
   */
  draw(grid) {
    if (this.cells.length !== grid.height || this.cells[0].length !== grid.width) this.build(grid);
    const puddles = puddleKeys(grid);
    this.each((cell, x, y) => {
      const marks = marksOf(grid, puddles, x, y);
      if (cell.dataset.marks === marks.join(" ")) return;
      cell.dataset.marks = marks.join(" ");
      cell.ariaSelected = String(marks.includes("puddle"));
      cell.replaceChildren(...marks.map(markIcon), make("span"));
    });
  }

  /**
   * @param {Board} board Of the grid that was last drawn.
   * @param {string} view
   */
  fill(board, view) {
    const texts = { table: board.table, heat: board.heat?.cells.map((row) => row.map((shade) => shade?.[0])) }[view];
    const wet = say("PUDDLE");
    this.longest = 1;
    this.each((cell, x, y) => {
      const isWet = cell.ariaSelected === "true";
      const text = isWet ? "" : (texts?.[y - 1][x - 1] ?? "");
      const number = /** @type {HTMLElement} */ (cell.lastElementChild);
      if (number.textContent !== text) number.textContent = text;
      this.longest = Math.max(this.longest, text.length);
      cell.ariaLabel = `(${x}, ${y}) ${isWet ? wet : text}`;
      paint(cell, board.heat?.cells[y - 1][x - 1] ?? null);
    });
    this.overlay.replaceChildren(...board.routes.map((route, index) => drawRoute(route, index, board.routes.length)));
    this.fit();
    this.point(this.pointed ?? null);
  }

  /** @param {(cell: HTMLElement, x: number, y: number) => void} visit */
  each(visit) {
    this.cells.forEach((row, y) => row.forEach((cell, x) => visit(cell, x + 1, y + 1)));
  }

  /** @param {Grid} grid */
  build({ width, height }) {
    this.cells = Array.from({ length: height }, () => Array.from({ length: width }, () => make("div")));
    this.each((cell, x, y) => {
      cell.role = "gridcell";
      cell.dataset.at = `${x},${y}`;
    });
    this.rows.replaceChildren(...this.cells.map((row) => Object.assign(holding("div", "", ...row), { role: "row" })));
    this.cursor = [1, 1];
    this.point(null);
    this.element(this.cursor).tabIndex = 0;
    this.overlay.replaceChildren();
    this.overlay.setAttribute("viewBox", `0.5 0.5 ${width} ${height}`);
    this.fit();
  }

  /** Makes the cells as large as the room allows, and hides numbers that would not be legible. */
  fit() {
    const { room, cells } = this;
    if (!cells.length) return;
    const most = Math.min((room.offsetWidth - 2) / cells[0].length, (room.offsetHeight - 2) / cells.length);
    const side = clamp(Math.floor(most), SMALLEST_CELL, LARGEST_CELL);
    const text = Math.min(side * 0.34, (side - 2) / (this.longest * DIGIT_WIDTH));
    room.style.setProperty("--cell", `${side}px`);
    room.classList.toggle("wordless", text < SMALLEST_TEXT);
    if (text >= SMALLEST_TEXT) room.style.fontSize = `${text}px`;
  }
}

/**
 * @param {Event} event
 * @returns {Cell | null}
 */
function cellAt(event) {
  const at = /** @type {Element} */ (event.target).closest("[data-at]")?.getAttribute("data-at");
  return at ? /** @type {Cell} */ (at.split(",").map(Number)) : null;
}

/**
 * Gives an element a colour of the heat map, or takes it away.
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {Shade | null} shade
 */
export function paint(element, shade) {
  if (shade) element.style.cssText = `background: rgb(${shade[1]}); color: ${shade[1][1] < DARK_SHADE ? "#fff" : "#000"}`;
  else element.removeAttribute("style");
  return element;
}

/**
 * @param {Cell[]} route
 * @param {number} index
 * @param {number} routes
 */
function drawRoute(route, index, routes) {
  const shift = (index - (routes - 1) / 2) * ROUTE_GAP;
  const line = document.createElementNS(SVG_NAMESPACE, "polyline");
  line.setAttribute("points", route.map(([x, y]) => `${x + shift},${y - shift}`).join(" "));
  line.setAttribute("stroke", ROUTE_COLOURS[index % ROUTE_COLOURS.length]);
  return line;
}
