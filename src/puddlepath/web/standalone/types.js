// What passes between hosts/browser/host.py, the page, and the Worker that runs a solution.

/**
 * @typedef {object} Job One run of a harness.
 * @property {"python" | "javascript" | "wasi"} runtime
 * @property {ArrayBuffer} [program] For "wasi", the WebAssembly to run.
 * @property {string[]} argv The harness's path, then its arguments.
 * @property {string} cwd
 * @property {Record<string, string>} env
 * @property {Record<string, string>} files By path. The harness may append to the empty ones.
 * @property {string} results The path of the file that hosts/protocol.py describes.
 * @property {number} timeLimit Seconds for one case.
 * @property {boolean} mayPause The harness may be ended between two cases.
 */

/**
 * @typedef {object} Finish
 * @property {Record<string, string>} written By path, and under "stdout" and "stderr".
 * @property {"" | "slow" | "died"} ending Empty if the harness ended by itself.
 * @property {string} status The exit status, if it died.
 */

/**
 * Appends a text to a file, or to "stdout" or "stderr". False means that the harness is to end.
 * @typedef {(path: string, text: string) => boolean} Write
 */

/**
 * Runs a job to its end, and returns the exit status, or null if the trouble was its own.
 * @typedef {(job: Job, write: Write, offTheClock: OffTheClock) => number | null | Promise<number | null>} Runtime
 */

/**
 * @typedef {object} Build One command of Clang, from hosts/browser/toolbox.py.
 * @property {string[]} argv
 * @property {Record<string, string>} files By path.
 * @property {string} output The path that it writes.
 * @property {boolean} isKept If that file is there, it need not be made again.
 */

/** @typedef {{status: number, said: string, program?: ArrayBuffer}} Built */

/**
 * Waits for the browser's own work, which is never the solution's time. WebKit can take seconds to
 * load a small program while it is still optimising the compiler.
 * @typedef {<Value>(work: Promise<Value>) => Promise<Value>} OffTheClock
 */

export {};
