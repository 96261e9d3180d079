// The grid that the reader floods, by pointer or by keyboard.

/** @import { Cell } from "../player/data.js" */
/** @import { Board, Grid, Shade } from "./types.js" */
import { keyOf } from "../player/data.js";
import { SVG_NAMESPACE, clamp, icon, make } from "../player/dom.js";
import { holding } from "./elements.js";
import { say, setup } from "./words.js";

const SMALLEST_CELL = 2; // pixels, with the whole grid in view
const READABLE_TEXT = 12; // where the grid scrolls so that its numbers can be shown
const READABLE_ROW = 30;
const AXIS = 24;
const AXIS_LABEL = 22; // the room that one number of an axis needs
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
   * @param {() => void} onFit
   */
  constructor(room, onToggle, onPoint, onFit) {
    this.onFit = onFit;
    this.tapReads = false;
    this.showsNumbers = true; // even if the grid must then scroll
    this.isCrowded = false; // its numbers do not fit with all of it in view
    this.columnAxis = make("div", "", "axis across");
    this.rowAxis = make("div", "", "axis down");
    this.columnAxis.ariaHidden = this.rowAxis.ariaHidden = "true";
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
    const land = holding("div", "land", this.rows, this.overlay);
    room.append(holding("div", "chart", make("div", "", "corner"), this.columnAxis, this.rowAxis, land));

    // A side that was being typed takes effect as the pointer goes down, and the cells move.
    /** @type {Cell | null} */
    let pressed = null;
    room.onpointerdown = (event) => (pressed = cellAt(event));
    room.onclick = (event) => {
      const cell = event.detail ? pressed : cellAt(event);
      if (!cell || !this.cells[cell[1] - 1]?.[cell[0] - 1]) return;
      this.press(cell);
    };
    room.onscroll = onFit;
    this.rows.onpointerover = (event) => this.point(cellAt(event));
    this.rows.onpointerleave = ({ pointerType }) => {
      if (pointerType === "mouse" && !this.tapReads) this.point(null);
    };
    this.rows.onkeydown = (event) => this.onKey(event);
    new ResizeObserver(() => this.fit()).observe(room);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [x, y] = this.cursor;
    if (event.key in MOVES) this.moveTo([x + MOVES[event.key][0], y + MOVES[event.key][1]]);
    else if (event.key === " " || event.key === "Enter") this.press(this.cursor);
    else return;
    event.preventDefault();
  }

  /** @param {Cell} cell */
  press(cell) {
    this.moveTo(cell);
    if (!this.tapReads) this.onToggle(cell);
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
    const puddles = new Set(grid.puddles.map(([x, y]) => keyOf(x, y)));
    this.each((cell, x, y) => {
      const marks = marksOf(grid, puddles, x, y);
      if (cell.dataset.marks === marks.join(" ")) return;
      cell.dataset.marks = marks.join(" ");
      cell.ariaSelected = String(marks.includes("puddle"));
      cell.replaceChildren(...marks.map((mark) => icon(mark, setup.icons[mark])), make("span"));
    });
  }

  /**
   * @param {Board} board Of the grid that was last drawn.
   * @param {string} view
   */
  fill(board, view) {
    const texts = { table: board.table, heat: board.heat?.cells.map((row) => row.map((shade) => shade?.[0])) }[view];
    const wet = say("PUDDLE");
    this.longest = 0;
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

  /**
   * Cells that stay are kept, so that a tap which has begun on one still ends.
   * @param {Grid} grid
   */
  build({ width, height }) {
    if (this.cells.length) this.element(this.cursor).removeAttribute("tabindex");
    const rows = withLength(this.rows, height);
    this.cells = rows.map((row) => withLength(row, width));
    for (const row of rows) row.role = "row";
    this.each((cell, x, y) => {
      cell.role = "gridcell";
      cell.dataset.at = `${x},${y}`;
    });
    withLength(this.columnAxis, width);
    withLength(this.rowAxis, height);
    this.cursor = [1, 1];
    this.point(null);
    this.element(this.cursor).tabIndex = 0;
    this.overlay.replaceChildren();
    this.overlay.setAttribute("viewBox", `0.5 0.5 ${width} ${height}`);
    this.fit();
  }

  /** Shows the whole grid if its numbers fit. If not, it shows either all of it or the numbers. */
  fit() {
    const { room, cells, longest } = this;
    if (!cells.length || !room.offsetWidth) return;
    const most = Math.min((room.offsetWidth - AXIS - 2) / cells[0].length, (room.offsetHeight - AXIS - 2) / cells.length);
    const side = clamp(Math.floor(most), SMALLEST_CELL, LARGEST_CELL);
    const text = Math.min(side * 0.34, (side - 2) / (longest * DIGIT_WIDTH));
    this.isCrowded = longest > 0 && text < SMALLEST_TEXT;
    const scrolls = this.isCrowded && this.showsNumbers;
    const width = scrolls ? Math.max(READABLE_ROW, Math.ceil(longest * DIGIT_WIDTH * READABLE_TEXT)) : side;
    const height = scrolls ? READABLE_ROW : side;
    room.style.cssText = `--width: ${width}px; --height: ${height}px; font-size: ${scrolls ? READABLE_TEXT : Math.max(text, SMALLEST_TEXT)}px`;
    room.classList.toggle("scrolls", scrolls);
    room.classList.toggle("wordless", !scrolls && text < SMALLEST_TEXT);
    room.classList.toggle("tiny", side < 8 && !scrolls);
    numberAxis(this.columnAxis, width);
    numberAxis(this.rowAxis, height * 1.5); // a number is lower than it is wide
    this.onFit();
  }

  /** Whether the grid is scrolled nearer to school than to home. */
  get isAtSchool() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.room;
    return scrollLeft + scrollTop > (scrollWidth - clientWidth + scrollHeight - clientHeight) / 2;
  }

  scrollToOtherEnd() {
    const { room } = this;
    if (this.isAtSchool) room.scrollTo(0, 0);
    else room.scrollTo(room.scrollWidth, room.scrollHeight);
  }
}

/**
 * Returns what is drawn in a cell besides its number.
 * @param {Grid} grid
 * @param {Set<number>} puddles
 * @param {number} x
 * @param {number} y
 */
function marksOf(grid, puddles, x, y) {
  const marks = [];
  if (x === 1 && y === 1) marks.push("home");
  if (x === grid.width && y === grid.height) marks.push("school");
  if (puddles.has(keyOf(x, y))) marks.push("puddle");
  return marks;
}

/**
 * Adds or removes children at the end, and returns them all.
 * @param {HTMLElement} parent
 * @param {number} length
 */
function withLength(parent, length) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  for (const child of children.splice(length)) child.remove();
  while (children.length < length) children.push(parent.appendChild(make("div")));
  return children;
}

/**
 * Numbers every place of an axis, or as many as have room.
 * @param {HTMLElement} axis
 * @param {number} room For each place, in pixels.
 */
function numberAxis(axis, room) {
  const every = [1, 2, 5, 10].find((step) => step * room >= AXIS_LABEL) ?? 20;
  [...axis.children].forEach((label, index) => (label.textContent = (index + 1) % every ? "" : String(index + 1)));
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
