// Runs a harness in a Worker, and ends the Worker if a case takes too long.
//
// The Workers live in a sandboxed frame. That keeps them from the network and from this site's
// storage, and most browsers give the frame a process of its own, which a solution may crash
// without harm to the page. They can fetch nothing, so each is handed all the files that it needs.

/** @import { Finish, Job } from "./types.js" */

const LOAD_SECONDS = 120; // for a runtime to load, once its files are here
const START_SECONDS = 4; // beyond the time limit, for the harness to start or for an import
const LAST_CALL_MILLISECONDS = 50; // for messages that waited while the page itself was busy

const PYODIDE = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const PYTHON = { module: "python.js", files: ["launch.py", ...PYODIDE.map((name) => `../pyodide/${name}`)] };
const STARTED_ANEW = {
  javascript: { module: "node.js", files: [] },
  wasi: { module: "../cpp/wasi.js", files: [] },
};

/** @type {Map<string, ArrayBuffer>} */
const fetched = new Map();

/** @type {Frame | null} */
let current = null;

/** Loads Python ahead of a check. If that fails, the check will try again and say so. */
export function prepare() {
  const frame = (current ??= new Frame());
  frame.python().catch(() => frame.end());
}

/**
 * @param {Job} job
 * @param {AbortSignal} [signal]
 * @returns {Promise<Finish>}
 */
export async function run(job, signal) {
  signal?.throwIfAborted();
  const frame = (current ??= new Frame());
  const end = () => frame.end();
  signal?.addEventListener("abort", end);
  try {
    // Python takes seconds to load, so its Worker is kept. The others get a new one each time.
    const port = await (job.runtime === "python" ? frame.python() : frame.spawn(STARTED_ANEW[job.runtime]));
    const finish = await frame.whileAlive(follow(port, job));
    if (finish.ending || /^memory /m.test(finish.written[job.results] ?? "")) end();
    return finish;
  } catch (error) {
    end();
    throw error;
  } finally {
    signal?.removeEventListener("abort", end);
  }
}

/**
 * Gives a Worker a job, and collects what it writes until it ends or falls silent for too long.
 * @param {MessagePort} port
 * @param {Job} job
 * @returns {Promise<Finish>}
 */
function follow(port, job) {
  return new Promise((resolve, reject) => {
    /** @type {Record<string, string>} */
    const written = {};
    let timer = 0;
    const allow = (/** @type {number} */ seconds) => {
      const giveUp = () => resolve({ written, ending: "slow", status: "" });
      clearTimeout(timer);
      timer = window.setTimeout(() => (timer = window.setTimeout(giveUp, LAST_CALL_MILLISECONDS)), 1000 * seconds);
    };
    port.onmessage = ({ data }) => {
      for (const [path, text] of Object.entries(data.written)) written[path] = (written[path] ?? "") + text;
      const events = data.written[job.results];
      if (events) allow(job.timeLimit + (events.endsWith("begin\n") ? 0 : START_SECONDS));
      if (data.isTimed === true) allow(job.timeLimit + START_SECONDS);
      if (data.isTimed === false) {
        clearTimeout(timer);
        timer = window.setTimeout(reject, 1000 * LOAD_SECONDS);
      }
      if (!("status" in data)) return;
      clearTimeout(timer);
      if (data.status === null) return reject(new Error("the runtime failed"));
      resolve({ written, ending: data.status === 0 ? "" : "died", status: String(data.status) });
    };
    port.postMessage(job);
    allow(job.timeLimit + START_SECONDS);
  });
}

class Frame {
  constructor() {
    this.element = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
    this.element.src = new URL("sandbox.html", import.meta.url).href;
    this.loaded = new Promise((resolve) => (this.element.onload = resolve));
    this.life = new AbortController();
    /** @type {Promise<MessagePort> | null} */
    this.kept = null;
    document.body.append(this.element);
  }

  python() {
    return (this.kept ??= this.spawn(PYTHON));
  }

  /**
   * Starts a Worker in place of the last one of its kind, and waits until it is ready for a job.
   * @param {{module: string, files: string[]}} runtime
   */
  async spawn({ module, files }) {
    const names = ["worker.js", module, ...files];
    const [worker, code, ...others] = await this.whileAlive(Promise.all(names.map(fetchOnce)));
    await this.whileAlive(this.loaded);
    const { port1: port, port2: theirs } = new MessageChannel();
    this.element.contentWindow?.postMessage({ name: module, code: new TextDecoder().decode(worker) }, "*", [theirs]);
    const byName = Object.fromEntries(files.map((path, index) => [path.split("/").at(-1), others[index]]));
    port.postMessage({ code, files: byName });
    await this.whileAlive(
      new Promise((resolve, reject) => {
        port.onmessage = ({ data }) => (data.isReady ? resolve(null) : reject(new Error(data.fault)));
        setTimeout(reject, 1000 * LOAD_SECONDS);
      }),
    );
    return port;
  }

  /**
   * Waits for some work, but fails as soon as the frame is ended.
   * @template Value
   * @param {Promise<Value>} work
   * @returns {Promise<Value>}
   */
  whileAlive(work) {
    const { signal } = this.life;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", reject);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", reject));
    });
  }

  /** Removing the frame ends its Workers, whatever they are doing. */
  end() {
    if (current === this) current = null;
    this.life.abort();
    this.element.remove();
  }
}

/** @param {string} path */
async function fetchOnce(path) {
  if (!fetched.has(path)) {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    fetched.set(path, await response.arrayBuffer());
  }
  return /** @type {ArrayBuffer} */ (fetched.get(path));
}
