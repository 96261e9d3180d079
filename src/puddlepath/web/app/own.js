// A checked solution, played on the grid of the Learn tab.

/** @import { PlayerData } from "../player/data.js" */
/** @import { Mounted } from "../player/mount.js" */
/** @import { Grid } from "./types.js" */
import { mount } from "../player/mount.js";
import { ask, oneAtATime, sentenceOf } from "./asking.js";
import { byId } from "./elements.js";
import { lang, message, notify } from "./words.js";

export class OwnRun {
  /** @param {() => Grid} currentGrid */
  constructor(currentGrid) {
    this.currentGrid = currentGrid;
    /** @type {object | null} */
    this.submission = null;
    /** @type {{grid: Grid, submission: object, byLang: Record<string, PlayerData>} | null} */
    this.played = null;
    /** @type {Mounted | null} */
    this.player = null;
    byId("play-own").onclick = oneAtATime(() => this.play());
  }

  /** @param {object | null} submission The code that was last checked, if it runs. */
  offer(submission) {
    this.submission = submission;
    byId("own-run").hidden = !submission;
    this.markIfOutdated();
  }

  async play() {
    const [grid, submission] = [this.currentGrid(), this.submission];
    if (!submission) return;
    notify(byId("own-notice"), message("RUNNING_OWN"));
    this.player?.unmount();
    this.player = this.played = null;
    try {
      this.played = { grid, submission, byLang: await ask("watch", { ...submission, grid }) };
      notify(byId("own-notice"), null);
      this.show();
      this.reveal();
    } catch (error) {
      notify(byId("own-notice"), sentenceOf(error));
      byId("own-notice").scrollIntoView({ block: "nearest" });
    }
  }

  reveal() {
    this.player?.reveal();
  }

  /** Shows the run in the reader's language, at the same step. */
  show() {
    const data = this.played?.byLang[lang()];
    if (!data) return;
    const opening = { ...(this.player?.place() ?? data.opening), lang: lang() };
    this.player = mount(byId("own-player"), { ...data, opening });
    this.markIfOutdated();
  }

  markIfOutdated() {
    const isCurrent = this.played?.grid === this.currentGrid() && this.played.submission === this.submission;
    byId("own-player").classList.toggle("outdated", !isCurrent);
    if (this.played) notify(byId("own-notice"), isCurrent ? null : message("OWN_OUTDATED"));
  }
}
