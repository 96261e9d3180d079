/** @import { Cell, PlayerData } from "./data.js" */
/** @import { Frame } from "./frame.js" */
import { cellOf, keyOf } from "./data.js";

/**
 * The first and last columns and rows that are in view.
 * @typedef {{ left: number, right: number, top: number, bottom: number }} InView
 */

const MAP_INSET = 8; // CSS pixels round the grid, for the icons of home and school

/** The whole of a grid that is too large for its view. Dragging on it moves the view. */
export class Minimap {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {PlayerData} data
   * @param {(cell: Cell) => void} onPick
   */
  constructor(canvas, data, onPick) {
    this.canvas = canvas;
    this.data = data;
    const pick = (/** @type {PointerEvent} */ event) => {
      if (!event.buttons) return;
      canvas.setPointerCapture(event.pointerId);
      const [wide, high] = this.cellSize();
      const [x, y] = [(event.offsetX - MAP_INSET) / wide, (event.offsetY - MAP_INSET) / high];
      onPick([Math.ceil(x), Math.ceil(y)]);
    };
    canvas.addEventListener("pointerdown", pick);
    canvas.addEventListener("pointermove", pick);
  }

  cellSize() {
    const { canvas, data } = this;
    return [
      (canvas.clientWidth - 2 * MAP_INSET) / data.width,
      (canvas.clientHeight - 2 * MAP_INSET) / data.height,
    ];
  }

  /**
   * @param {Frame} frame
   * @param {InView} view
   */
  draw(frame, view) {
    const { canvas, data } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(MAP_INSET, MAP_INSET);
    const style = getComputedStyle(canvas);
    const [wide, high] = this.cellSize();
    const [width, height] = [wide * data.width, high * data.height];

    /** @type {(keys: Iterable<number>, colour: string, least: number) => void} */
    const paint = (keys, colour, least) => {
      pen.fillStyle = style.getPropertyValue(colour);
      pen.beginPath();
      for (const key of keys) {
        const [x, y] = cellOf(key);
        if (x === 0 || y === 0) continue;
        pen.rect((x - 1) * wide, (y - 1) * high, Math.max(wide, least), Math.max(high, least));
      }
      pen.fill();
    };
    pen.fillStyle = style.getPropertyValue("--padding");
    pen.fillRect(0, 0, width, height);
    paint(frame.values.keys(), "--line", 0);
    paint(data.puddles.map(([x, y]) => keyOf(x, y)), "--blue", 2);
    paint(frame.roles.keys(), "--purple", 2);
    paint(frame.wrong, "--red", 2);

    pen.fillStyle = style.getPropertyValue("--green");
    pen.fill(new Path2D(data.icons.home));
    pen.save();
    pen.translate(width, height);
    pen.fill(new Path2D(data.icons.school));
    pen.restore();

    pen.strokeStyle = style.getPropertyValue("--accent");
    pen.lineWidth = 2;
    const [columns, rows] = [view.right - view.left + 1, view.bottom - view.top + 1];
    pen.strokeRect((view.left - 1) * wide, (view.top - 1) * high, columns * wide, rows * high);
  }
}
