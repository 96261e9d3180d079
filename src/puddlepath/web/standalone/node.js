// As much of Node as the JavaScript harness and a usual solution need.
// This file is handed to a Worker as text, and imports nothing.

/** @import { Job, Runtime, Write } from "./types.js" */

const ENDED = Symbol("the harness has ended");
const LINES_ABOVE_A_BODY = 2; // in the source that `new Function` makes
const DEEPEST_SHOWN = 2;
const MOST_ITEMS_SHOWN = 100;

const evaluate = eval; // by another name it runs as a script does: globally, and not strict

/** @returns {Promise<Runtime>} */
export async function load() {
  return (job, write) => {
    const process = processFor(job, write);
    /** @type {Record<string, unknown>} */
    const modules = { fs: filesFor(job, write), util: { inspect }, vm: { compileFunction, runInThisContext }, process };
    const require = (/** @type {string} */ name) => {
      const module = modules[name.replace(/^node:/, "")];
      if (!module) throw new Error(`Cannot find module '${name}'`);
      return module;
    };
    Object.assign(globalThis, { process, global: globalThis, console: consoleFor(write) });
    try {
      new Function("require", job.files[job.argv[0]])(require);
    } catch (error) {
      if (error !== ENDED) return 1;
    }
    return 0;
  };
}

/**
 * @param {Job} job
 * @param {Write} write
 */
function processFor(job, write) {
  const now = performance.now.bind(performance);
  return {
    argv: ["node", ...job.argv],
    env: job.env,
    platform: "linux",
    stdout: { write: (/** @type {unknown} */ text) => write("stdout", String(text)) },
    stderr: { write: (/** @type {unknown} */ text) => write("stderr", String(text)) },
    cpuUsage: (since = { user: 0 }) => ({ user: 1000 * now() - since.user, system: 0 }),
    exit() {
      throw ENDED;
    },
  };
}

/**
 * @param {Job} job
 * @param {Write} write
 */
function filesFor(job, write) {
  const resolve = (/** @type {string} */ path) => new URL(path, `file://${job.cwd}/`).pathname;
  return {
    openSync: resolve,
    /** @param {string | number} file */
    readFileSync(file) {
      const text = file === 0 || file === "/dev/stdin" ? "" : job.files[resolve(String(file))];
      if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
      return text;
    },
    /** @type {(file: string | number, text: string) => void} */
    writeSync(file, text) {
      if (!write(file === 1 ? "stdout" : String(file), text)) throw ENDED;
    },
  };
}

/** @param {Write} write */
function consoleFor(write) {
  /** @type {(stream: string) => (...values: unknown[]) => void} */
  const printTo = (stream) => (...values) => {
    write(stream, `${values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ")}\n`);
  };
  const [log, error] = ["stdout", "stderr"].map(printTo);
  return Object.assign(console, { log, info: log, debug: log, table: log, dir: log, error, warn: error });
}

/**
 * @param {string} code
 * @param {{filename: string}} options
 */
function runInThisContext(code, { filename }) {
  return evaluate(`${code}\n//# sourceURL=${filename}`);
}

/**
 * @param {string} body
 * @param {string[]} parameters
 * @param {{filename?: string}} options
 */
function compileFunction(body, parameters = [], { filename } = {}) {
  try {
    return new Function(...parameters, body);
  } catch (error) {
    if (!filename || !(error instanceof Error)) throw error;
    // Node's stack begins with the place of a syntax error. A browser tells only a listener.
    const onError = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      const line = Math.min(event.lineno - LINES_ABOVE_A_BODY, body.trimEnd().split("\n").length);
      if (line > 0 && event.filename !== import.meta.url) error.stack = `${filename}:${line}`;
    };
    addEventListener("error", onError, { once: true });
    reportError(error);
    throw error;
  }
}

/**
 * Writes a value much as Node does, on one line.
 * @param {unknown} value
 */
function inspect(value) {
  return shown(value, 0);
}

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function shown(value, depth) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const kind = value.constructor?.name ?? "Object";
  if (depth > DEEPEST_SHOWN) return `[${kind}]`;

  const isList = Symbol.iterator in value;
  const items = isList ? [.../** @type {Iterable<any>} */ (value)] : Object.entries(value);
  const texts = items
    .slice(0, MOST_ITEMS_SHOWN)
    .map((item) => (isList ? shown(item, depth + 1) : `${item[0]}: ${shown(item[1], depth + 1)}`));
  if (items.length > texts.length) texts.push(`... ${items.length - texts.length} more items`);
  const inside = texts.length ? ` ${texts.join(", ")} ` : "";
  const name = kind === "Array" || kind === "Object" ? "" : `${kind} `;
  return isList ? `${name}[${inside}]` : `${name}{${inside}}`;
}
