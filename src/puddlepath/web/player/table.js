/** @import { Cell, PlayerData, Run } from "./data.js" */
/** @import { Frame } from "./frame.js" */
/** @import { InView } from "./minimap.js" */
/** @import { Voice } from "./voice.js" */
import { Cells } from "./cells.js";
import { clamp, make, part } from "./dom.js";
import { AXIS_HEIGHT, fitGrid } from "./fit.js";
import { frameAt } from "./frame.js";
import { Minimap } from "./minimap.js";

const SPARE_CELLS = 2; // drawn past each edge of the view, so that a swipe finds them there

/**
 * One run's table, in a view that scrolls if it must. Only the cells near the view are in the
 * page, so a large grid costs no more than a small one.
 */
export class TableView {
  /**
   * @param {HTMLElement} room
   * @param {PlayerData} data
   * @param {Run} run
   * @param {Voice} voice
   */
  constructor(room, data, run, voice) {
    this.room = room;
    this.data = data;
    this.voice = voice;
    room.innerHTML = `
      <div class="viewport" role="group" tabindex="0"><div class="extent"><table></table></div></div>
      <div class="overview"><canvas class="map" role="img"></canvas><small></small></div>`;
    this.viewport = part(room, "viewport");
    this.overview = part(room, "overview");
    this.table = /** @type {HTMLTableElement} */ (room.querySelector("table"));
    const canvas = /** @type {HTMLCanvasElement} */ (part(room, "map"));
    this.map = new Minimap(canvas, data, (cell) => this.centre(cell));
    this.cells = new Cells(data, run, voice);
    this.needs = this.cells.needs(getComputedStyle(this.table).fontFamily);
    this.frame = frameAt(run, 0);
    this.fit = fitGrid(this.needs, 0, 0);
    /** @type {number[]} Where each column starts, and then where the last one ends. */
    this.edges = [];
    /** @type {InView} */
    this.view = { left: 1, right: 1, top: 1, bottom: 1 };
    this.viewport.addEventListener("scroll", () => {
      const showsOtherCells = JSON.stringify(this.inView()) !== JSON.stringify(this.view);
      if (showsOtherCells) this.draw();
    });
    this.layOut();
  }

  /** Fits the grid to its room again, and keeps in view what was. */
  resize() {
    const { left, right, top, bottom } = this.view;
    const [x, y] = this.frame.cell ?? [-1, -1];
    const wasFollowing = left <= x && x <= right && top <= y && y <= bottom;
    this.layOut();
    if (left > 1 || top > 1) this.centre([(left + right) >> 1, (top + bottom) >> 1]);
    if (wasFollowing) this.follow([x, y]);
    this.draw();
  }

  layOut() {
    const { room, viewport, overview, needs } = this;
    this.fit = fitGrid(needs, room.clientWidth, room.clientHeight);
    const pans = !this.fit.whole;
    room.classList.toggle("pans", pans);
    overview.hidden = !pans;
    if (pans) this.fit = fitGrid(needs, viewport.clientWidth, viewport.clientHeight);
    const { type, axisWidth, widths, rowHeight } = this.fit;
    this.edges = [0];
    for (const width of widths) this.edges.push(this.edges[this.edges.length - 1] + width);
    const { style } = part(room, "extent");
    style.width = `${axisWidth + this.edges[widths.length] + 1}px`;
    style.height = `${AXIS_HEIGHT + needs.rows * rowHeight + 1}px`;
    style.fontSize = `${type}px`;
    style.setProperty("--row", `${rowHeight}px`);
    style.setProperty("--axis", `${AXIS_HEIGHT}px`);
  }

  /** @param {Frame} frame */
  show(frame) {
    const moved = String(frame.step) !== String(this.frame.step);
    this.frame = frame;
    if (moved && (frame.cell || !frame.step)) this.follow(frame.cell ?? [1, 1]);
    this.draw();
  }

  /** Returns the size of the view, less its axes. */
  inside() {
    const { clientWidth, clientHeight } = this.viewport;
    return [clientWidth - this.fit.axisWidth - 1, clientHeight - AXIS_HEIGHT - 1];
  }

  /**
   * Returns where a block of cells lies, from the grid's top left corner.
   * @param {Cell} cell
   * @param {number} around How many neighbours to take in on each side.
   */
  bounds([x, y], around) {
    const { edges, fit, cells, needs } = this;
    const [column, row] = [x - cells.first, y - cells.first];
    const edge = (/** @type {number} */ index) => edges[clamp(index, 0, edges.length - 1)];
    const line = (/** @type {number} */ index) => clamp(index, 0, needs.rows) * fit.rowHeight;
    return {
      left: edge(column - around),
      right: edge(column + around + 1),
      top: line(row - around),
      bottom: line(row + around + 1),
    };
  }

  /**
   * Scrolls no more than it takes to show a cell's neighbours and, above all, the cell.
   * @param {Cell} cell
   */
  follow(cell) {
    const { viewport } = this;
    const [width, height] = this.inside();
    for (const around of [1, 0]) {
      const { left, right, top, bottom } = this.bounds(cell, around);
      viewport.scrollLeft = clamp(viewport.scrollLeft, right - width, left);
      viewport.scrollTop = clamp(viewport.scrollTop, bottom - height, top);
    }
  }

  /** @param {Cell} cell */
  centre(cell) {
    const { left, right, top, bottom } = this.bounds(cell, 0);
    const [width, height] = this.inside();
    this.viewport.scrollTo((left + right - width) / 2, (top + bottom - height) / 2);
  }

  /**
   * Moves the view by a third of its size.
   * @param {Cell} direction
   */
  pan([right, down]) {
    const [width, height] = this.inside();
    this.viewport.scrollBy((right * width) / 3, (down * height) / 3);
  }

  /** @returns {InView} */
  inView() {
    const { data, edges, fit, cells } = this;
    const { scrollLeft, scrollTop } = this.viewport;
    const [width, height] = this.inside();
    const columnAt = (/** @type {number} */ x) => edges.filter((edge) => edge <= x).length - 1;
    const rowAt = (/** @type {number} */ y) => Math.floor(y / fit.rowHeight);
    return {
      left: clamp(cells.first + columnAt(scrollLeft), 1, data.width),
      right: clamp(cells.first + columnAt(scrollLeft + width - 1), 1, data.width),
      top: clamp(cells.first + rowAt(scrollTop), 1, data.height),
      bottom: clamp(cells.first + rowAt(scrollTop + height - 1), 1, data.height),
    };
  }

  draw() {
    const { data, voice, overview, frame } = this;
    this.view = this.inView();
    this.drawCells();
    const size = { width: data.width, height: data.height };
    this.viewport.setAttribute("aria-label", voice.say("GRID", size));
    if (overview.hidden) return;
    this.map.draw(frame, this.view);
    const edges = Object.entries(this.view).map(([edge, place]) => [edge, this.numbered(place)]);
    this.map.canvas.setAttribute("aria-label", voice.say("MAP", Object.fromEntries(edges)));
    overview.children[1].textContent = voice.say("MAP_HINT");
  }

  /**
   * Returns the label of a row or a column, which is given from 1.
   * @param {number} place
   */
  numbered(place) {
    return place - 1 + this.data.axes.first;
  }

  drawCells() {
    const { data, cells, fit, view, table } = this;
    /** @type {(from: number, to: number, last: number) => number[]} */
    const span = (from, to, last) => {
      const start = Math.max(cells.first, from - SPARE_CELLS);
      const length = Math.min(last, to + SPARE_CELLS) - start + 1;
      return Array.from({ length }, (_, index) => start + index);
    };
    const xs = span(view.left, view.right, data.width);
    const ys = span(view.top, view.bottom, data.height);
    const widths = [fit.axisWidth, ...xs.map((x) => fit.widths[x - cells.first])];
    const head = make("tr", "", "axis");
    for (const [index, label] of [data.axes.corner, ...xs.map((x) => this.numbered(x))].entries()) {
      const heading = head.appendChild(make("th", String(label)));
      heading.scope = "col";
      heading.style.width = `${widths[index]}px`;
    }
    const rows = ys.map((y) => {
      const row = make("tr");
      row.appendChild(make("th", String(this.numbered(y)))).scope = "row";
      row.append(...xs.map((x) => cells.draw(x, y, this.frame)));
      return row;
    });
    const { left, top } = this.bounds([xs[0], ys[0]], 0);
    table.style.cssText = `left: ${left}px; top: ${top}px`;
    table.replaceChildren(head, ...rows);
  }
}
