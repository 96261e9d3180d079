// The one JSON value that the player is mounted from, as web/data.py builds it. The player knows
// no method: it replays these steps, and says these words.

/** @typedef {Record<string, string>} Localized One sentence, by language. */
/** @typedef {[x: number, y: number]} Cell */
/** @typedef {number | string} Value */

/**
 * `kind` is an index into the run's kinds. A step with no cell has a null `x` and `y`.
 * @typedef {[kind: number, x: number | null, y: number | null, value: Value | null,
 *   ...terms: number[]]} Step
 */

/**
 * @typedef {object} Kind
 * @property {Localized} caption With blanks for the step's numbers.
 * @property {"none" | "push" | "pop" | "put" | "take"} effect On the route, or on the queue.
 * @property {number} work Calls made, or cells filled.
 * @property {Cell[]} reads The neighbours that it reads, as offsets.
 * @property {boolean} wrong It leaves a wrong value in its cell.
 */

/**
 * @typedef {object} Listing
 * @property {string} language
 * @property {string} label
 * @property {[colour: string, text: string][][]} lines
 * @property {(number | null)[]} lit The line that each kind lights, from 1.
 */

/**
 * @typedef {object} Run
 * @property {string} id
 * @property {Localized} name
 * @property {Localized[]} about Paragraphs.
 * @property {[mark: string, label: Localized][]} legend A mark that is not here is not drawn.
 * @property {Listing[]} listings The same program, in one language or more.
 * @property {Kind[]} kinds
 * @property {Step[]} steps
 * @property {[x: number, y: number, value: Value][]} start The table before the first step.
 * @property {[x: number, y: number, value: string][]} right What a wrong cell should hold.
 * @property {number | null} lookAt A line to mark.
 * @property {[step: number, prompt: Localized][]} questions Each asks what that step writes.
 * @property {[line: Localized, inAll: string] | null} work
 * @property {Localized | null} answer
 */

/**
 * @typedef {object} Place What is being shown.
 * @property {string} run
 * @property {number} step How many steps are done.
 * @property {string} lang The reader's language.
 * @property {string} language The code's.
 */

/**
 * @typedef {object} PlayerData
 * @property {number} width
 * @property {number} height
 * @property {Cell[]} puddles
 * @property {{corner: string, first: number}} axes As the judge labels rows and columns.
 * @property {number} mod
 * @property {Localized} title
 * @property {string[]} langs
 * @property {Record<string, Localized>} words By their names in messages/player.py.
 * @property {Record<string, string>} icons SVG paths, by mark.
 * @property {Run[]} runs
 * @property {Place} opening
 */

const KEYS_A_ROW = 1 << 16; // more than any grid's columns

/**
 * Returns the number by which maps and sets know a cell.
 * @param {number} x
 * @param {number} y
 */
export function keyOf(x, y) {
  return y * KEYS_A_ROW + x;
}

/**
 * @param {number} key
 * @returns {Cell}
 */
export function cellOf(key) {
  return [key % KEYS_A_ROW, Math.floor(key / KEYS_A_ROW)];
}

/**
 * @param {Run} run
 * @param {string} mark
 */
export function usesMark(run, mark) {
  return run.legend.some(([name]) => name === mark);
}
