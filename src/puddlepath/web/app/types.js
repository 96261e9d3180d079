// The JSON that web/shell.py, web/board.py and web/diagnosis.py build, and the way to ask for it.

/** @import { Cell, Localized, PlayerData } from "../player/data.js" */

/**
 * @typedef {object} Setup What the page knows before Python has answered.
 * @property {string} version
 * @property {boolean} served By `puddlepath serve`. If not, the package runs in the browser.
 * @property {{bytes: number, version: string} | null} compiler Of C++, if the static site has one.
 * @property {string | null} source Where a visitor can get the package.
 * @property {string | null} lang What `--lang` asked for.
 * @property {Record<string, Localized>} words By their names in messages/page.py.
 * @property {Record<string, string>} icons SVG paths, by mark.
 * @property {Record<string, string>} languages Names, by id.
 * @property {Record<string, string>} suffixes Language ids, by a file's suffix.
 * @property {Record<string, string>} problems Names, by id.
 * @property {string[]} methods
 * @property {{title: Localized, language: string, code: string}[]} examples
 * @property {number} maxSide
 * @property {number} maxBytes
 */

/** @typedef {{width: number, height: number, puddles: Cell[]}} Grid */
/** @typedef {[label: string, colour: [number, number, number]]} Shade */

/**
 * @typedef {object} Board
 * @property {string} total
 * @property {Localized | null} note
 * @property {string[][]} table
 * @property {{cells: (Shade | null)[][], scale: Shade[]} | null} heat
 * @property {Cell[][]} routes
 */

/**
 * @typedef {object} Diagnosis
 * @property {string} verdict
 * @property {Localized} label
 * @property {string | null} mistake
 * @property {string} problem
 * @property {Localized} html From web/card.py, which escapes all that a user or a solution wrote.
 * @property {{grid: Grid, test: string} | null} example
 * @property {{id: string | null, title: Localized, lines: number[], confirmed: boolean}[]} mistakes
 * @property {{html: Localized, code: string | null}} fix What to show of it, once it is asked for.
 * @property {Record<string, PlayerData> | null} replay By language.
 */

/**
 * @typedef {object} Draft
 * @property {string} code
 * @property {string} language An id, or "" to recognise it.
 * @property {string} problem An id, or "" to recognise it.
 * @property {string} origin "example" for an example or its fix until it is edited, and else "".
 */

/**
 * @typedef {object} Watch
 * @property {AbortSignal} [signal] Stops the work.
 * @property {(share: number) => void} [onProgress]
 * @property {(news: Localized | null) => void} [onNews] Told what is going on, or null once that is over.
 */

/** @typedef {{value?: unknown, error?: Localized, kind?: string}} Answer From web/api.py. */

/**
 * Puts a question to web/api.py, wherever that runs.
 * @typedef {(question: string, values: object, watch: Watch) => Promise<Answer>} Backend
 */

export {};
