// The Learn tab: one grid, and all that follows from it.

/** @import { Cell, Localized, PlayerData } from "../player/data.js" */
/** @import { Scene } from "./link.js" */
/** @import { Board, Grid } from "./types.js" */
import { choose, make } from "../player/dom.js";
import { mount } from "../player/mount.js";
import { ask, oneAtATime, sentenceOf } from "./asking.js";
import { refuseLongPastes } from "./desk.js";
import { download, toPng } from "./download.js";
import { afterPause, button, byId, fieldById, holding } from "./elements.js";
import { Field, paint } from "./field.js";
import { SAMPLE } from "./link.js";
import { lang, message, notify, say, setup, write } from "./words.js";

const LESSON_PAUSE_MILLISECONDS = 300; // five methods take longer than a table, so clicks go first
const SIDES = /** @type {const} */ ([["width", "COLUMNS"], ["height", "ROWS"]]);

export class LearnTab {
  /** @param {() => void} onChange Told whenever the scene changes. */
  constructor(onChange) {
    this.onChange = onChange;
    this.scene = { ...SAMPLE };
    this.seed = 0;
    /** @type {{grid: Grid, data: PlayerData} | null} */
    this.lesson = null;
    this.field = new Field(byId("field"), (cell) => this.toggle(cell), (text) => this.point(text));
    this.updateBoard = oneAtATime((isOutdated) => this.guarded(() => this.loadBoard(isOutdated)));
    this.updateLesson = afterPause(LESSON_PAUSE_MILLISECONDS, oneAtATime(() => this.guarded(() => this.loadLesson())));
    write(byId("total-note"), setup.served ? null : message("LOADING"));
    this.connect();
  }

  connect() {
    for (const view of byId("views").querySelectorAll("button")) view.onclick = () => this.change({ view: view.value });
    for (const [side] of SIDES) {
      const [fewer, more] = stepButtons(side);
      fewer.onclick = () => this.resize(side, String(this.scene.grid[side] - 1));
      more.onclick = () => this.resize(side, String(this.scene.grid[side] + 1));
      fieldById(side).onchange = () => this.resize(side, fieldById(side).value.trim());
    }
    byId("drain").onclick = () => this.showGrid({ ...this.scene.grid, puddles: [] });
    byId("resample").onclick = () => {
      this.seed += 1;
      this.updateBoard();
    };
    refuseLongPastes(byId("grid-text"), byId("grid-notice"));
    byId("paste").onsubmit = (event) => {
      event.preventDefault();
      this.guarded(() => this.readPasted());
    };
    byId("svg").onclick = () => this.guarded(async () => download(await this.picture(), `${this.fileName}.svg`));
    byId("png").onclick = () => this.guarded(async () => download(await toPng(await this.picture()), `${this.fileName}.png`));
  }

  /**
   * Does some work, and tells the reader if it fails.
   * @param {() => Promise<void>} work
   */
  async guarded(work) {
    try {
      await work();
    } catch (error) {
      byId("readings").replaceChildren();
      notify(byId("grid-notice"), sentenceOf(error));
    }
  }

  /** @param {string} text What is in the cell that is pointed at, where it has no room to show. */
  point(text) {
    const canPoint = !matchMedia("(pointer: coarse)").matches; // a finger would flood the cell
    byId("pointed").textContent = text || (canPoint && this.scene.view !== "routes" ? say("POINT") : "");
  }

  async readPasted() {
    /** @type {{label: Localized, grid: Grid}[]} */
    const readings = await ask("read", { text: fieldById("grid-text").value });
    if (readings.length === 1) return this.showPasted(readings[0].grid);
    const choices = readings.map(({ label, grid }) => button(label, () => this.showPasted(grid)));
    notify(byId("grid-notice"), message("TWO_READINGS"));
    byId("readings").replaceChildren(...choices);
  }

  /** @param {Grid} grid */
  showPasted(grid) {
    this.showGrid(grid);
    byId("field").scrollIntoView({ block: "nearest" }); // on a phone it lies above, out of sight
  }

  /** @param {Scene} scene */
  showScene(scene) {
    this.scene = { ...scene };
    this.lesson = null;
  }

  /** @param {Grid} grid */
  showGrid(grid) {
    this.change({ grid, step: 0 });
  }

  /** @param {Partial<Scene>} changes */
  change(changes) {
    Object.assign(this.scene, changes);
    this.refresh();
    this.onChange();
  }

  /** @param {Cell} cell */
  toggle([x, y]) {
    const { grid } = this.scene;
    const others = grid.puddles.filter((puddle) => puddle[0] !== x || puddle[1] !== y);
    this.showGrid({ ...grid, puddles: others.length < grid.puddles.length ? others : [...others, [x, y]] });
  }

  /**
   * @param {"width" | "height"} side
   * @param {string} text
   */
  resize(side, text) {
    if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > setup.maxSide) {
      fieldById(side).value = String(this.scene.grid[side]);
      return notify(byId("grid-notice"), message("BAD_SIDE", { limit: setup.maxSide }));
    }
    const grid = { ...this.scene.grid, [side]: Number(text) };
    this.showGrid({ ...grid, puddles: grid.puddles.filter(([x, y]) => x <= grid.width && y <= grid.height) });
  }

  /** Draws what is known at once, and asks for the rest. */
  refresh() {
    const { grid, view } = this.scene;
    notify(byId("grid-notice"), null);
    byId("readings").replaceChildren();
    choose(byId("views"), view);
    for (const [side] of SIDES) fieldById(side).value = String(grid[side]);
    byId("lesson-player").classList.toggle("outdated", this.lesson?.grid !== grid);
    this.field.draw(grid);
    this.updateBoard();
  }

  /** @param {() => boolean} isOutdated */
  async loadBoard(isOutdated) {
    const { grid, view } = this.scene;
    /** @type {Board} */
    const board = await ask("board", { grid, view, seed: this.seed });
    if (isOutdated()) return;
    this.field.fill(board, view);
    byId("total").textContent = board.total;
    byId("total").style.setProperty("--length", String(board.total.length));
    write(byId("total-note"), board.note);
    const shown = board.routes.length;
    const key = byId("key");
    key.replaceChildren(say(`${view.toUpperCase()}_KEY`, { shown, total: board.total }));
    if (board.heat) key.append(holding("span", "scale", ...board.heat.scale.map((shade) => paint(make("i", shade[0]), shade))));
    byId("resample").hidden = shown === 0 || String(shown) === board.total;
    this.updateLesson();
  }

  async loadLesson() {
    const { grid, method, step, language } = this.scene;
    if (this.lesson?.grid === grid) return;
    const data = await ask("lesson", { grid, method, step, lang: lang(), language });
    if (grid !== this.scene.grid) return;
    this.lesson = { grid, data };
    this.mountLesson();
  }

  mountLesson() {
    const { lesson, scene } = this;
    if (lesson?.grid !== scene.grid) return;
    const opening = { run: scene.method, step: scene.step, lang: lang(), language: scene.language };
    byId("lesson-player").classList.remove("outdated");
    mount(byId("lesson-player"), { ...lesson.data, opening }, {
      onChange: ({ run, step, language }) => {
        if (this.lesson !== lesson || lesson.grid !== this.scene.grid) return; // it plays an old grid
        Object.assign(this.scene, { method: run, step, language });
        this.onChange();
      },
    });
  }

  relabel() {
    for (const [side, name] of SIDES) {
      const [fewer, more] = stepButtons(side);
      fewer.ariaLabel = say("FEWER", { side: say(name) });
      more.ariaLabel = say("MORE", { side: say(name) });
    }
    for (const kind of ["png", "svg"]) byId(kind).title = say("DOWNLOAD", { kind: kind.toUpperCase() });
    if (!byId("learn").hidden) this.refresh();
    this.mountLesson();
  }

  async picture() {
    const { grid, view } = this.scene;
    const svg = await ask("picture", { grid, view, seed: this.seed, lang: lang() });
    return new Blob([svg], { type: "image/svg+xml" });
  }

  get fileName() {
    const { grid, view } = this.scene;
    return `puddlepath-${grid.width}x${grid.height}-${view}`;
  }
}

/** @param {string} side */
function stepButtons(side) {
  return [...(byId(side).parentElement?.querySelectorAll("button") ?? [])];
}
