// Questions to the package. The rest of the page does not know where it runs.

/** @import { Localized } from "../player/data.js" */
/** @import { Backend, Watch } from "./types.js" */
import { message, setup } from "./words.js";

/** @type {Promise<{backend: Backend}>} */
const loaded = setup.served ? import("./served.js") : import("../standalone/backend.js");

/** The package would not answer, and says why. */
export class Refusal extends Error {
  /**
   * @param {Localized} sentence
   * @param {string} kind The name of Python's error.
   */
  constructor(sentence, kind = "") {
    super(sentence.en);
    this.sentence = sentence;
    this.kind = kind;
  }
}

/**
 * @param {string} question One of web/api.py.
 * @param {object} values
 * @param {Watch} watch
 * @returns {Promise<any>}
 */
export async function ask(question, values, watch = {}) {
  const { backend } = await loaded;
  const answer = await backend(question, values, watch);
  if (answer.error) throw new Refusal(answer.error, answer.kind);
  return answer.value;
}

/**
 * Returns what to tell the reader of a question that failed.
 * @param {unknown} error
 * @returns {Localized}
 */
export function sentenceOf(error) {
  if (!(error instanceof Refusal)) return message("OUR_FAULT", { cause: String(error) });
  // The command's errors begin in lower case, after its name.
  const english = error.sentence.en.replace(/^(?!puddlepath)[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
  return { ...error.sentence, en: english };
}

/**
 * Returns a function that runs `work`, never twice at once: calls that come meanwhile become one
 * more run. So a burst of clicks builds no queue of questions that are out of date.
 * @param {(isOutdated: () => boolean) => Promise<void>} work
 */
export function oneAtATime(work) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work(() => isWanted);
      }
    } finally {
      isRunning = false;
    }
  };
}
