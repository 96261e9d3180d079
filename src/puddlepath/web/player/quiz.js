/** @import { Run } from "./data.js" */
/** @import { Voice } from "./voice.js" */

/**
 * Reads a count as people type it: "01", "１" or "1,000".
 * @param {string} typed
 * @returns {bigint | null} Null if it is no count.
 */
function readCount(typed) {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? BigInt(text.replaceAll(",", "")) : null;
}

/** One sitting of one run's quiz. It only moves on, so no question counts twice. */
export class Quiz {
  /**
   * @param {Run} run
   * @param {Voice} voice
   */
  constructor(run, voice) {
    this.run = run;
    this.voice = voice;
    this.asked = 0; // questions that are settled
    this.right = 0; // of those, answered rightly at the first try
    this.missed = false; // the open question has had a wrong answer
    /** @type {() => string} Said afresh each time, since the reader may change language. */
    this.feedback = () => "";
  }

  get over() {
    return this.asked === this.run.questions.length;
  }

  /** How many steps may be shown without giving the open question away. */
  get limit() {
    return this.over ? this.run.steps.length : this.run.questions[this.asked][0];
  }

  question() {
    const { run, voice, asked } = this;
    const prompt = voice.read(run.questions[asked][1]);
    return voice.say("QUESTION", { number: asked + 1, total: run.questions.length, prompt });
  }

  score() {
    const { voice, asked, right } = this;
    const total = this.run.questions.length;
    if (this.over) return voice.say("QUIZ_OVER", { right, total });
    if (asked === 0) return "";
    return voice.say("SCORE", { right, asked, left: total - asked });
  }

  /**
   * Marks an answer to the open question, and tells whether it was right.
   * @param {string} typed
   */
  answer(typed) {
    const { run, voice } = this;
    const step = run.steps[this.limit];
    const [, , , value] = step;
    const guess = readCount(typed);
    if (guess === null) {
      this.feedback = () => voice.say("NOT_A_COUNT");
      return false;
    }
    if (String(guess) !== String(value)) {
      this.missed = true;
      this.feedback = () => voice.say("NOT_RIGHT", { guess: String(guess) });
      return false;
    }
    if (!this.missed) this.right++;
    this.settle(() => voice.say("RIGHT", { caption: voice.caption(run, step) }));
    return true;
  }

  /** Gives up on the open question, and tells its answer. */
  reveal() {
    const step = this.run.steps[this.limit];
    this.settle(() => this.voice.caption(this.run, step));
  }

  /** @param {() => string} feedback */
  settle(feedback) {
    this.asked++;
    this.missed = false;
    this.feedback = feedback;
  }
}
