// The Learn tab: one grid, and all that follows from it.

/** @import { Cell, Localized, PlayerData } from "../player/data.js" */
/** @import { Mounted } from "../player/mount.js" */
/** @import { Scene } from "./link.js" */
/** @import { Board, Grid } from "./types.js" */
import { choose, make, setUsable } from "../player/dom.js";
import { mount } from "../player/mount.js";
import { ask, oneAtATime, sentenceOf } from "./asking.js";
import { refuseLongPastes } from "./desk.js";
import { download, toPng } from "./download.js";
import { afterPause, button, byId, fieldById, holding } from "./elements.js";
import { Field, paint } from "./field.js";
import { textOf } from "./files.js";
import { SAMPLE } from "./link.js";
import { OwnRun } from "./own.js";
import { lang, message, notify, say, setup, write } from "./words.js";

const LESSON_PAUSE_MILLISECONDS = 300; // five methods take longer than a table, so clicks go first
const EAGER_LESSON_CELLS = 900; // a larger grid's lesson takes seconds, so it waits to be looked at
const SIDES = /** @type {const} */ ([["width", "COLUMNS"], ["height", "ROWS"]]);

export class LearnTab {
  /** @param {() => void} onChange Told whenever the scene changes. */
  constructor(onChange) {
    this.onChange = onChange;
    this.scene = { ...SAMPLE };
    /** @type {Grid[]} */
    this.past = [];
    /** @type {Grid[]} */
    this.future = [];
    /** @type {Cell[]} Puddles that a shorter side has cut off. A longer one brings them back. */
    this.cutOff = [];
    /** @type {Grid | null} The one whose count is shown. */
    this.counted = null;
    this.isBoardLoaded = false;
    /** @type {Mounted | null} */
    this.player = null;
    this.isLessonInView = false;
    this.scrollsToLesson = false; // once it is there, since a link has named a step
    this.ownRun = new OwnRun(() => this.scene.grid);
    /** @type {{grid: Grid, data: PlayerData} | null} */
    this.lesson = null;
    this.field = new Field(byId("field"), (cell) => this.toggle(cell), (text) => this.point(text), () => this.offerZoom());
    this.updateBoard = oneAtATime((isOutdated) => this.guarded(() => this.loadBoard(isOutdated), "board-notice"));
    this.updateLesson = afterPause(LESSON_PAUSE_MILLISECONDS, oneAtATime(async () => {
      // The two share a notice, so a lesson that did not wait would wipe the board's error.
      if (this.isBoardLoaded) await this.guarded(() => this.loadLesson(), "board-notice");
    }));
    write(byId("total-note"), setup.served ? null : message("LOADING"));
    this.connect();
  }

  connect() {
    for (const view of byId("views").querySelectorAll("button")) view.onclick = () => this.change({ view: view.value });
    for (const tap of byId("taps").querySelectorAll("button")) tap.onclick = () => this.chooseTap(tap.value);
    this.chooseTap("flood");
    byId("undo").onclick = () => this.step(this.past, this.future);
    byId("redo").onclick = () => this.step(this.future, this.past);
    addEventListener("keydown", (event) => {
      const isTyping = /** @type {Element} */ (event.target).matches("input, textarea");
      if (byId("learn").hidden || isTyping || !(event.ctrlKey || event.metaKey)) return;
      if (event.code !== "KeyZ" && event.code !== "KeyY") return;
      event.preventDefault(); // or the browser would also undo the last typing in a field
      byId(event.shiftKey || event.code === "KeyY" ? "redo" : "undo").click();
    });
    byId("to-end").onclick = () => this.field.scrollToOtherEnd();
    byId("zoom").onclick = () => {
      this.field.showsNumbers = !this.field.showsNumbers;
      this.field.fit();
    };
    new IntersectionObserver((entries) => {
      this.isLessonInView = entries.at(-1)?.isIntersecting ?? false;
      if (this.isLessonInView) this.updateLesson();
    }).observe(byId("methods"));
    for (const [side] of SIDES) {
      const [fewer, more] = stepButtons(side);
      fewer.onclick = () => this.resize(side, String(this.scene.grid[side] - 1));
      more.onclick = () => this.resize(side, String(this.scene.grid[side] + 1));
      fieldById(side).onchange = () => this.resize(side, fieldById(side).value.trim());
    }
    byId("drain").onclick = () => this.showGrid({ ...this.scene.grid, puddles: [] });
    byId("resample").onclick = () => this.change({ seed: this.scene.seed + 1 });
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
   * @param {string} notice The id of the one nearest to where the reader is looking.
   */
  async guarded(work, notice = "grid-notice") {
    notify(byId(notice), null);
    try {
      await work();
    } catch (error) {
      byId("readings").replaceChildren();
      if (notice === "board-notice" && !this.counted) write(byId("total-note"), null);
      tell(notice, sentenceOf(error));
    }
  }

  /** @param {string} text What is in the cell that is pointed at. */
  point(text) {
    const needsHint = this.field?.isCrowded && !this.field.showsNumbers && !this.field.tapReads;
    byId("pointed").textContent = text || (needsHint ? say("POINT") : "");
  }

  /** @param {string} tap */
  chooseTap(tap) {
    choose(byId("taps"), tap);
    this.field.tapReads = tap === "read";
  }

  offerZoom() {
    const { isCrowded, showsNumbers, isAtSchool } = this.field;
    write(byId("zoom"), message(showsNumbers ? "ZOOM_OUT" : "ZOOM_IN")).hidden = !isCrowded;
    write(byId("to-end"), message(isAtSchool ? "TO_HOME" : "TO_SCHOOL")).hidden = !isCrowded || !showsNumbers;
  }

  /** @param {File} file */
  open(file) {
    this.guarded(async () => {
      fieldById("grid-text").value = await textOf(file);
      await this.readPasted();
    });
  }

  async readPasted() {
    /** @type {{label: Localized, grid: Grid}[]} */
    const readings = await ask("read", { text: fieldById("grid-text").value });
    if (readings.length === 1) return this.showPasted(readings[0].grid);
    const choices = readings.map(({ label, grid }) => button(label, () => this.showPasted(grid)));
    byId("readings").replaceChildren(...choices);
    tell("grid-notice", message("TWO_READINGS"));
  }

  /** @param {Grid} grid */
  showPasted(grid) {
    this.showGrid(grid);
    byId("field").scrollIntoView({ block: "nearest" }); // on a phone it lies above, out of sight
  }

  /** @param {Scene} scene */
  showScene(scene) {
    const { grid, method, step, language } = this.scene;
    const isSamePlace = JSON.stringify([grid, method, step, language]) === JSON.stringify([scene.grid, scene.method, scene.step, scene.language]);
    // Coming Back to the same place keeps the player, and with it a quiz and its score.
    this.scene = { ...scene, grid: isSamePlace ? grid : scene.grid };
    if (!isSamePlace) this.lesson = null;
    this.field.showsNumbers = scene.view === "table";
    this.scrollsToLesson = !isSamePlace && scene.step > 0;
  }

  /**
   * @param {Grid} grid
   * @param {Cell[]} cutOff
   */
  showGrid(grid, cutOff = []) {
    this.past.push(this.scene.grid);
    this.future.length = 0;
    this.cutOff = cutOff;
    this.change({ grid, step: 0 });
  }

  /**
   * Undoes an edit of the grid, or does it again.
   * @param {Grid[]} from
   * @param {Grid[]} to
   */
  step(from, to) {
    const grid = from.pop();
    if (!grid) return;
    to.push(this.scene.grid);
    this.cutOff = [];
    this.change({ grid, step: 0 });
  }

  /** @param {Partial<Scene>} changes */
  change(changes) {
    Object.assign(this.scene, changes);
    if (changes.view) this.field.showsNumbers = changes.view === "table"; // the others are pictures
    this.refresh();
    this.onChange();
  }

  /** @param {Cell} cell */
  toggle([x, y]) {
    const { grid } = this.scene;
    const others = grid.puddles.filter((puddle) => puddle[0] !== x || puddle[1] !== y);
    this.showGrid({ ...grid, puddles: others.length < grid.puddles.length ? others : [...others, [x, y]] }, this.cutOff);
  }

  /**
   * @param {"width" | "height"} side
   * @param {string} text
   */
  resize(side, text) {
    if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > setup.maxSide) {
      fieldById(side).value = String(this.scene.grid[side]);
      return tell("grid-notice", message("BAD_SIDE", { limit: setup.maxSide }));
    }
    const grid = { ...this.scene.grid, [side]: Number(text) };
    const isOn = (/** @type {Cell} */ [x, y]) => x <= grid.width && y <= grid.height;
    const puddles = [...grid.puddles, ...this.cutOff];
    this.showGrid({ ...grid, puddles: puddles.filter(isOn) }, puddles.filter((cell) => !isOn(cell)));
  }

  /** Draws what is known at once, and asks for the rest. */
  refresh() {
    const { grid, view } = this.scene;
    notify(byId("grid-notice"), null);
    byId("readings").replaceChildren();
    choose(byId("views"), view);
    for (const [side] of SIDES) fieldById(side).value = String(grid[side]);
    byId("lesson-player").classList.toggle("outdated", this.lesson?.grid !== grid);
    for (const id of ["tally", "field"]) byId(id).classList.toggle("outdated", this.counted !== grid);
    byId("tally").ariaBusy = String(this.counted !== grid);
    setUsable(byId("undo"), this.past.length > 0);
    setUsable(byId("redo"), this.future.length > 0);
    this.ownRun.markIfOutdated();
    this.field.draw(grid);
    this.isBoardLoaded = false;
    this.updateBoard();
  }

  /** @param {() => boolean} isOutdated */
  async loadBoard(isOutdated) {
    const { grid, view, seed } = this.scene;
    /** @type {Board} */
    const board = await ask("board", { grid, view, seed });
    if (isOutdated()) return;
    this.field.fill(board, view);
    this.counted = grid;
    this.isBoardLoaded = true;
    for (const id of ["tally", "field"]) byId(id).classList.remove("outdated");
    byId("tally").ariaBusy = "false";
    byId("total").replaceChildren(...board.total.replaceAll(",", ", ").split(" ").flatMap((group) => [group, make("wbr")]));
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
    const isWanted = this.isLessonInView || this.scrollsToLesson || grid.width * grid.height <= EAGER_LESSON_CELLS;
    if (this.lesson?.grid === grid || !isWanted) return;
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
    this.player = mount(byId("lesson-player"), { ...lesson.data, opening }, {
      keys: document.documentElement,
      onChange: ({ run, step, language }) => {
        if (this.lesson !== lesson || lesson.grid !== this.scene.grid) return; // it plays an old grid
        Object.assign(this.scene, { method: run, step, language });
        this.onChange();
      },
    });
    if (this.scrollsToLesson) this.player.reveal();
    this.scrollsToLesson = false;
  }

  relabel() {
    for (const [side, name] of SIDES) {
      const [fewer, more] = stepButtons(side);
      fewer.ariaLabel = say("FEWER", { side: say(name) });
      more.ariaLabel = say("MORE", { side: say(name) });
    }
    for (const kind of ["png", "svg"]) byId(kind).title = say("DOWNLOAD", { kind: kind.toUpperCase() });
    if (!byId("learn").hidden) this.refresh();
    this.player?.speak(lang());
    this.ownRun.show();
  }

  async picture() {
    const { grid, view, seed } = this.scene;
    const svg = await ask("picture", { grid, view, seed, lang: lang() });
    return new Blob([svg], { type: "image/svg+xml" });
  }

  get fileName() {
    const { grid, view } = this.scene;
    return `puddlepath-${grid.width}x${grid.height}-${view}`;
  }
}

/**
 * Shows a notice, and brings it into view.
 * @param {string} id
 * @param {Localized} sentence
 */
function tell(id, sentence) {
  notify(byId(id), sentence);
  byId(id).scrollIntoView({ block: "nearest" });
}

/** @param {string} side */
function stepButtons(side) {
  return [...(byId(side).parentElement?.querySelectorAll("button") ?? [])];
}
