/** @import { Localized, PlayerData, Run, Step } from "./data.js" */

/** @typedef {Record<string, string | number | null>} Blanks */

/** Says the data's words in the reader's language. */
export class Voice {
  /** @param {PlayerData} data */
  constructor(data) {
    this.data = data;
    this.lang = data.opening.lang;
  }

  /**
   * Returns a finished sentence.
   * @param {Localized} sentence
   */
  read(sentence) {
    return sentence[this.lang];
  }

  /**
   * Fills a template's blanks. As in Python, a doubled brace is a brace.
   * @param {Localized} template
   * @param {Blanks} blanks
   */
  fill(template, blanks) {
    return this.read(template).replace(/\{\{|\}\}|\{(\w+)\}/g, (found, name) =>
      name ? String(blanks[name]) : found[0],
    );
  }

  /**
   * @param {string} name Of a message.
   * @param {Blanks} blanks
   */
  say(name, blanks = {}) {
    return this.fill(this.data.words[name], blanks);
  }

  /**
   * Says what a step did, with its real numbers.
   * @param {Run} run
   * @param {Step} step
   * @param {number} visits How often its cell has been entered.
   */
  caption(run, step, visits = 0) {
    const [kind, x, y, value, a = 0, b = 0] = step;
    const caption = this.fill(run.kinds[kind].caption, { x, y, value, a, b, sum: a + b, visits });
    return a + b >= this.data.mod ? this.say("WRAPPED", { caption, value }) : caption;
  }
}
