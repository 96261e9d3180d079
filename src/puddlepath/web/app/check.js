// The Check tab: run what is on the desk, and show what comes of it.

/** @import { Mounted } from "../player/mount.js" */
/** @import { Scene } from "./link.js" */
/** @import { Shown } from "./report.js" */
/** @import { Diagnosis } from "./types.js" */
import { make } from "../player/dom.js";
import { mount } from "../player/mount.js";
import { Refusal, ask, sentenceOf } from "./asking.js";
import { Desk, showRecognised } from "./desk.js";
import { byId, holding } from "./elements.js";
import { TOO_LONG } from "./files.js";
import { FixOffer } from "./fix.js";
import { isLost } from "./gone.js";
import { drawNotRun, drawReport } from "./report.js";
import { lang, message, setup, write } from "./words.js";

export class CheckTab {
  /**
   * @param {(scene: Partial<Scene>) => void} onLearn
   * @param {() => void} onOwnRun
   * @param {(submission: object | null) => void} onChecked Told of code that runs, or that it has gone.
   */
  constructor(onLearn, onOwnRun, onChecked) {
    this.onLearn = onLearn;
    this.onOwnRun = onOwnRun;
    this.onChecked = onChecked;
    /** @type {{code: string, diagnosis: Diagnosis} | null} The last check of code that could be run. */
    this.last = null;
    /** @type {import("../player/data.js").Localized | null} Of the check that is running. */
    this.news = null;
    this.underWay = ""; // the submission that is being checked
    this.desk = new Desk(() => this.markIfEdited());
    /** @type {AbortController | null} Of the check that is running. */
    this.running = null;
    /** @type {Shown | null} */
    this.shown = null;
    /** @type {Mounted | null} */
    this.player = null;
    this.checked = ""; // the submission that the report is about
    this.resting = "welcome"; // the panel to go back to, if a check comes to nothing

    byId("examples").append(...setup.examples.map((example) => this.exampleButton(example)));
    byId("run").onclick = () => this.run();
    byId("stop").onclick = () => this.stop();
    byId("show-examples").onclick = () => this.showPanel((this.resting = "welcome"), true);
    byId("shortcut").textContent = /Mac|iPad/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl Enter";
    addEventListener("keydown", (event) => {
      if (byId("check").hidden || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!event.repeat) this.run();
    });
  }

  /** @param {(typeof setup.examples)[number]} example */
  exampleButton({ title, language, code }) {
    const card = holding("button", "example", write(make("b"), title), make("span", setup.languages[language]));
    card.onclick = () => {
      this.desk.replace({ code, problem: "", origin: "example" });
      this.run();
    };
    return card;
  }

  async run() {
    const { desk } = this;
    const { submission } = desk;
    if (!submission.code.trim()) {
      if (!this.running) this.rest();
      return desk.complain(message("NO_CODE"));
    }
    if (submission.code.length > setup.maxBytes) return desk.complain(TOO_LONG);
    desk.complain(null);
    const asked = JSON.stringify(submission);
    if (this.running && this.underWay === asked) return;
    this.running?.abort();
    this.shown?.fix?.stop();
    const running = (this.running = new AbortController());
    const onReport = desk.editor.beginCheck();
    this.underWay = asked;
    write(byId("announcer"), null);
    this.news = null;
    this.showProgress(null);
    this.showPanel("running", true);
    try {
      const diagnosis = await ask("check", submission, {
        signal: running.signal,
        onProgress: (share) => this.showProgress(share),
        onNews: (news) => write(byId("doing"), (this.news = news) ?? message("RUNNING")),
      });
      running.signal.throwIfAborted();
      this.checked = asked;
      onReport();
      this.showDiagnosis(diagnosis);
      this.onChecked(diagnosis.verdict === "build-error" ? null : submission);
    } catch (error) {
      if (!running.signal.aborted) this.showRefusal(error, submission);
    } finally {
      if (this.running === running) this.running = null;
    }
  }

  stop() {
    this.running?.abort();
    this.running = null;
    this.rest();
    this.desk.complain(message("STOPPED"), { isMild: true });
    byId("run").focus();
  }

  /** Ends a check that came to nothing. A report on other code would be taken for its result. */
  rest() {
    if (this.markIfEdited()) this.resting = "welcome";
    this.showPanel(this.resting);
  }

  /** @param {number | null} share None until the check has begun. */
  showProgress(share) {
    write(byId("doing"), this.news ?? message(share === null && !setup.served ? "LOADING" : "RUNNING"));
    if (share) byId("progress").setAttribute("value", String(share));
    else byId("progress").removeAttribute("value");
  }

  /**
   * @param {string} shown
   * @param {boolean} reveal On a phone it lies below the editor, out of sight.
   */
  showPanel(shown, reveal = false) {
    for (const panel of ["welcome", "running", "report"]) byId(panel).hidden = panel !== shown;
    byId("show-examples").hidden = shown !== "report";
    byId("replay").hidden = shown !== "report" || !this.shown?.diagnosis.replay;
    const outcome = byId("outcome");
    const isBelow = outcome.offsetLeft === byId("desk").offsetLeft;
    if (reveal && isBelow) outcome.scrollIntoView({ block: shown === "running" ? "nearest" : "start" });
  }

  /** @param {Diagnosis} diagnosis */
  showDiagnosis(diagnosis) {
    const { editor, problem } = this.desk;
    const checked = JSON.parse(this.checked);
    const before = this.last && !isLost(this.last.code, checked.code) ? this.last.diagnosis : null;
    const fix = new FixOffer((watch) => ask("check", { ...checked, fix: true }, watch), (code) => this.apply(code));
    this.shown = { diagnosis, before, fix: diagnosis.verdict === "pass" ? null : fix };
    this.showReport();
    this.showPanel((this.resting = "report"), true);
    showRecognised(problem, setup.problems[diagnosis.problem]);
    write(byId("announcer"), diagnosis.label);
    this.markIfEdited();
    editor.light(diagnosis.mistakes.flatMap(({ lines }) => lines));
    if (diagnosis.verdict !== "build-error") this.last = { code: checked.code, diagnosis };
    this.player?.unmount();
    this.player = null;
    this.showReplay();
  }

  /** @param {string} code */
  apply(code) {
    this.desk.replace({ ...this.desk.drafts.current, code }, { isFix: true });
    if (this.last) this.last.code = code; // however much it changes, it is the same solution
    this.run();
  }

  showReport() {
    if (!this.shown) return;
    const { desk } = this;
    drawReport(byId("report"), this.shown, {
      onLearn: this.onLearn,
      onOwnRun: this.onOwnRun,
      onLine: (line) => desk.editor.goTo(line) || desk.complain(message("LINE_GONE", { line }), { isMild: true }),
      onReplay: () => this.player?.reveal(),
    });
  }

  /**
   * A fault of the input is told beside the editor. One of the machine is told as a result.
   * @param {unknown} error
   * @param {object} submission
   */
  showRefusal(error, submission) {
    if (error instanceof Refusal && error.kind === "ToolchainError") {
      this.shown = null;
      this.checked = JSON.stringify(submission);
      drawNotRun(byId("report"), sentenceOf(error), submission);
      write(byId("announcer"), message("NOT_HERE"));
      this.showPanel((this.resting = "report"), true);
      this.markIfEdited();
    } else {
      this.rest();
      this.desk.complain(sentenceOf(error));
      byId("code-notice").scrollIntoView({ block: "nearest" });
    }
  }

  /** Marks the report as old if the desk has changed since, and tells whether it has. */
  markIfEdited() {
    const isEdited = this.checked !== "" && this.checked !== JSON.stringify(this.desk.submission);
    if (isEdited) showRecognised(this.desk.problem, null);
    byId("replay").classList.toggle("edited", isEdited);
    this.shown?.fix?.setEdited(isEdited);
    return byId("report").classList.toggle("edited", isEdited);
  }

  relabel() {
    this.desk.editor.relabel();
    this.showReport();
    this.showReplay();
  }

  /** Shows the replay in the reader's language, at the same step. */
  showReplay() {
    const replay = this.shown?.diagnosis.replay?.[lang()];
    if (!replay) return;
    const opening = { ...(this.player?.place() ?? replay.opening), lang: lang() };
    this.player = mount(byId("replay-player"), { ...replay, opening });
  }
}
