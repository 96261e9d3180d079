// Runs a C++ solution that Clang has linked with languages/cpp/wasm_harness.cpp.
// scripts/site bundles it with its library, since a sandboxed Worker can import nothing.

/** @import { Job, OffTheClock, Runtime, Write } from "../standalone/types.js" */
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

const PAUSED = Symbol("the harness is to end between two cases");
const [ABORTED, SEGFAULT] = [-6, -11]; // as exit statuses

/** A file that passes on all that is written to it. */
class Outlet extends File {
  /** @param {ConsoleStdout} stream */
  constructor(stream) {
    super([]);
    this.stream = stream;
  }

  /** @returns {any} */
  path_open() {
    return { ret: 0, fd_obj: this.stream };
  }
}

/** @returns {Promise<Runtime>} */
export async function load() {
  return async (job, write, offTheClock) => {
    const cases = job.files[job.argv[1]];
    // An instance has fresh globals, so each case gets its own unless their state is to be kept.
    const inputs = job.env.PUDDLEPATH_IN_SEQUENCE || !cases ? [cases] : cases.trimEnd().split("\n");
    try {
      const module = await offTheClock(WebAssembly.compile(/** @type {ArrayBuffer} */ (job.program)));
      for (const input of inputs) await runOnce(module, input, job, write, offTheClock);
    } catch (error) {
      if (error !== PAUSED) return null; // the browser has no memory for an instance
    }
    return 0;
  };
}

/**
 * @param {WebAssembly.Module} module
 * @param {string} input
 * @param {Job} job
 * @param {Write} write
 * @param {OffTheClock} offTheClock
 */
async function runOnce(module, input, job, write, offTheClock) {
  let lastEvent = "";
  /** @param {string} path */
  const streamTo = (path) => {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      if (text && !write(path, text)) throw PAUSED;
      if (text && path === job.results) lastEvent = text;
    });
  };
  const outlets = Object.keys(job.files).filter((path) => path !== job.argv[1]);
  /** @type {Map<string, File>} */
  const files = new Map(outlets.map((path) => [path.slice(path.lastIndexOf("/") + 1), new Outlet(streamTo(path))]));
  files.set("cases", new File(new TextEncoder().encode(input)));
  const streams = [new OpenFile(new File([])), streamTo("stdout"), streamTo("stderr"), new PreopenDirectory("/", files)];
  const environment = Object.entries(job.env).map(([name, value]) => `${name}=${value}`);
  const wasi = new WASI(["solution"], environment, streams, { debug: false });
  const instance = await offTheClock(WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport }));
  const status = statusOf(() => wasi.start(/** @type {any} */ (instance)));
  if (lastEvent === "" && input) write(job.results, "begin\n"); // it died as its globals were made
  if (lastEvent === "" || lastEvent === "begin\n") write(job.results, `died 0 0 ${status}\n`);
}

/**
 * Runs a program, and returns the status with which it would have ended on Linux.
 * @param {() => number} start
 */
function statusOf(start) {
  try {
    return start();
  } catch (error) {
    if (error === PAUSED) throw error;
    return /unreachable/i.test(String(error)) ? ABORTED : SEGFAULT;
  }
}
