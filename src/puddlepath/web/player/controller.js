/** @import { Place, PlayerData, Run } from "./data.js" */
/** @import { Frame } from "./frame.js" */
import { CodeView } from "./code.js";
import { keyOf } from "./data.js";
import { choice, clamp, part, setText, setUsable } from "./dom.js";
import { frameAt } from "./frame.js";
import { writeCounters, writeLabels } from "./labels.js";
import { Quiz } from "./quiz.js";
import { TableView } from "./table.js";
import { Voice } from "./voice.js";

const STEPS_A_SECOND = 1.5; // at speed 1
const MOST_FRAMES_A_SECOND = 30;

/** Where the reader is in a run, and every way to move. `show` draws all of it. */
export class Player {
  /**
   * @param {HTMLElement} root It holds `MARKUP`.
   * @param {PlayerData} data
   * @param {(place: Place) => void} onChange
   */
  constructor(root, data, onChange) {
    this.root = root;
    this.data = data;
    this.onChange = onChange;
    this.voice = new Voice(data);
    this.guess = /** @type {HTMLInputElement} */ (this.part("guess"));
    this.scrubber = /** @type {HTMLInputElement} */ (this.part("scrubber"));
    this.speed = /** @type {HTMLSelectElement} */ (this.part("speed"));
    this.run = data.runs.find(({ id }) => id === data.opening.run) ?? data.runs[0];
    this.done = clamp(data.opening.step, 0, this.run.steps.length);
    this.language = data.opening.language;
    /** @type {Quiz | null} */
    this.quiz = null;
    this.timer = 0; // not 0 while it plays
    this.connect();
    this.table = this.newTable();
    this.code = this.newCode();
    this.relabel();
  }

  /** @param {string} name */
  part(name) {
    return part(this.root, name);
  }

  newTable() {
    return new TableView(this.part("room"), this.data, this.run, this.voice);
  }

  newCode() {
    return new CodeView(this.part("code"), this.run, this.voice, (language) => {
      this.language = language;
      this.show();
    });
  }

  connect() {
    const { data } = this;
    const methods = this.part("methods");
    methods.append(...data.runs.map((run) => choice("", run.id, () => this.open(run))));
    methods.hidden = data.runs.length < 2;
    this.part("lang").hidden = data.langs.length < 2;
    const actions = {
      first: () => this.jump(0),
      back: () => this.jump(this.done - 1),
      forward: () => this.jump(this.done + 1),
      last: () => this.jump(Infinity),
      play: () => this.togglePlay(),
      lang: () => this.switchLang(),
    };
    for (const [name, action] of Object.entries(actions)) this.part(name).onclick = action;
    const quizActions = {
      quiz: () => (this.quiz ? this.endQuiz() : this.startQuiz()),
      retake: () => this.startQuiz(),
      reveal: () => this.reveal(),
    };
    for (const [name, action] of Object.entries(quizActions)) {
      this.part(name).onclick = (event) => {
        // A double click counts once. Its second half must not take the focus, either.
        if (event.detail <= 1) action();
        else this.focusQuiz();
      };
    }
    this.part("question").onsubmit = (event) => {
      event.preventDefault();
      this.answer();
    };
    this.scrubber.oninput = () => this.jump(Number(this.scrubber.value));
    this.speed.onchange = () => {
      if (this.timer) this.play();
    };
  }

  /** @returns {Place} */
  place() {
    return { run: this.run.id, step: this.done, lang: this.voice.lang, language: this.language };
  }

  /** The most steps that may be shown now. */
  get limit() {
    return this.quiz?.limit ?? this.run.steps.length;
  }

  /** The quiz, if the reader stands at its open question. */
  get asking() {
    return this.quiz && !this.quiz.over && this.done === this.limit ? this.quiz : null;
  }

  /** @param {Run} run */
  open(run) {
    if (run === this.run && this.quiz) return this.focusQuiz();
    this.pause();
    this.run = run;
    this.quiz = this.quiz && run.questions.length ? new Quiz(run, this.voice) : null;
    this.done = this.quiz?.limit ?? 0;
    this.guess.value = "";
    this.table = this.newTable();
    this.code = this.newCode();
    this.relabel();
    this.focusQuiz();
  }

  switchLang() {
    const { langs } = this.data;
    this.speak(langs[(langs.indexOf(this.voice.lang) + 1) % langs.length]);
  }

  /** @param {string} lang */
  speak(lang) {
    this.voice.lang = lang;
    this.relabel();
  }

  /**
   * Stops playing, and shows the run after so many steps.
   * @param {number} done
   */
  jump(done) {
    this.pause();
    this.go(done);
  }

  /** @param {number} done */
  go(done) {
    this.done = clamp(done, 0, this.limit);
    if (this.done === this.limit) this.pause();
    this.show();
    if (this.asking) this.focusQuiz();
  }

  togglePlay() {
    if (this.timer) this.jump(this.done);
    else this.play();
  }

  play() {
    const perSecond = STEPS_A_SECOND * Number(this.speed.value);
    const stride = Math.ceil(perSecond / MOST_FRAMES_A_SECOND);
    this.pause();
    this.timer = window.setInterval(() => this.go(this.done + stride), (1000 * stride) / perSecond);
    this.go(this.done === this.limit ? 0 : this.done);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
  }

  startQuiz() {
    this.quiz = new Quiz(this.run, this.voice);
    this.nextQuestion();
  }

  endQuiz() {
    this.quiz = null;
    this.jump(this.done);
  }

  answer() {
    const quiz = this.asking;
    if (quiz && this.guess.value.trim() && quiz.answer(this.guess.value)) {
      this.nextQuestion();
    } else {
      this.show();
      this.guess.focus();
      this.guess.select();
    }
  }

  reveal() {
    this.asking?.reveal();
    this.nextQuestion();
  }

  nextQuestion() {
    this.guess.value = "";
    this.jump(this.limit);
    this.focusQuiz();
  }

  focusQuiz() {
    if (this.asking) this.guess.focus();
    else if (this.quiz?.over) this.part("marking").focus(); // on "Try again", one more Enter would wipe the score
  }

  relabel() {
    writeLabels(this.root, this.run, this.voice);
    this.show();
    this.resize();
  }

  resize() {
    this.table.resize();
    this.code.follow();
    this.showKeys();
  }

  show() {
    const { run, done } = this;
    const hadFocus = document.activeElement;
    const frame = frameAt(run, done, this.asking !== null);
    this.showCaption(frame);
    this.showControls();
    this.showQuiz();
    this.showKeys();
    writeCounters(this.root, run, this.voice, frame, done);
    this.table.show(frame);
    this.code.show(this.language, frame.step?.[0] ?? null);
    // The answer box goes while the reader looks back. The way to it is forward.
    if (this.root.contains(hadFocus) && hadFocus?.closest("[hidden]")) this.part("forward").focus();
    this.onChange(this.place());
  }

  /** @param {Frame} frame */
  showCaption({ step, cell, visits }) {
    const { run, voice, asking } = this;
    const caption = this.part("caption");
    const tooFastToHear = this.timer && Number(this.speed.value) > 1;
    caption.setAttribute("aria-live", tooFastToHear ? "off" : "polite");
    if (asking) setText(caption, asking.question());
    else if (!step) setText(caption, voice.say("BEFORE"));
    else setText(caption, voice.caption(run, step, cell ? visits.get(keyOf(...cell)) : 0));
  }

  showControls() {
    const { done, limit, scrubber } = this;
    const total = this.run.steps.length;
    for (const name of ["caption", "controls", "counters", "keys"]) this.part(name).hidden = !total;
    for (const name of ["first", "back"]) setUsable(this.part(name), done > 0);
    for (const name of ["forward", "last"]) setUsable(this.part(name), done < limit);
    setUsable(this.part("play"), limit > 0);
    setText(this.part("play"), this.voice.say(this.timer ? "PAUSE" : "PLAY"));
    scrubber.max = String(total);
    scrubber.value = String(done);
  }

  showKeys() {
    const keys = [this.voice.say(this.quiz ? "QUIZ_KEYS" : "KEYS")];
    if (!this.table.fit.whole) keys.push(this.voice.say("PAN_KEYS"));
    setText(this.part("keys"), keys.join(" "));
  }

  showQuiz() {
    const { quiz, asking } = this;
    this.part("quiz").hidden = !this.run.questions.length;
    this.part("quiz").setAttribute("aria-pressed", String(quiz !== null));
    this.part("quiz-row").hidden = !quiz;
    this.part("question").hidden = !asking;
    this.part("retake").hidden = !quiz?.over;
    this.guess.setAttribute("aria-label", asking?.question() ?? "");
    setText(this.part("feedback"), quiz?.feedback() ?? "");
    setText(this.part("score"), quiz?.score() ?? "");
  }
}
