// Runs the Python harness in Pyodide. This file is handed to a Worker as text, and imports nothing.

/** @import { Runtime, Write } from "./types.js" */

const HOME = "sandbox://pyodide/"; // no such place: `fetch` below answers from the files
const MEMORY_LIMIT = 1 << 30; // bytes, as for the command
const WASM_PAGE = 1 << 16;
const BROKEN_PIPE = 64; // Emscripten's EPIPE
const SEGFAULT = -11; // as an exit status

/**
 * @param {Record<string, ArrayBuffer>} files
 * @param {(bytes: ArrayBuffer) => Promise<any>} importBytes
 * @returns {Promise<Runtime>}
 */
export async function load(files, importBytes) {
  globalThis.fetch = async (url) =>
    new Response(files[String(url).slice(HOME.length)], { headers: { "Content-Type": "application/wasm" } });
  limitMemory();
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await importBytes(files["pyodide.js"]);
  const createPyodideModule = (await importBytes(files["pyodide.asm.js"])).default;
  const pyodide = await loadPyodide({ indexURL: HOME, createPyodideModule, stdin: () => null });
  const launch = pyodide.runPython(`${new TextDecoder().decode(files["launch.py"])}\nlaunch`);
  const FS = /** @type {any} */ (pyodide.FS);

  return (job, write) => {
    pyodide.setStdout({ write: writerTo("stdout", write) });
    pyodide.setStderr({ write: writerTo("stderr", write) });
    FS.mkdirTree(job.cwd);
    for (const [path, text] of Object.entries(job.files)) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      if (FS.analyzePath(path).exists) FS.unlink(path);
      FS.writeFile(path, text);
      if (text === "") divert(FS, path, writerTo(path, write));
    }
    try {
      return launch(JSON.stringify({ argv: job.argv, cwd: job.cwd, env: job.env }));
    } catch {
      return SEGFAULT; // the browser's stack has overflowed, and this Python is lost
    }
  };
}

/**
 * @param {string} path
 * @param {Write} write
 * @returns {(bytes: Uint8Array) => number} How many bytes were taken.
 */
function writerTo(path, write) {
  const decoder = new TextDecoder();
  return (bytes) => (write(path, decoder.decode(bytes, { stream: true })) ? bytes.length : 0);
}

/**
 * Sends all that is written to a file to `writer`. Once that refuses, the file is a broken pipe.
 * @param {any} FS
 * @param {string} path
 * @param {(bytes: Uint8Array) => number} writer
 */
function divert(FS, path, writer) {
  const { node } = FS.lookupPath(path);
  /** @type {(stream: unknown, heap: Uint8Array, offset: number, length: number) => number} */
  const write = (_, heap, offset, length) => {
    if (writer(heap.subarray(offset, offset + length)) < length) throw new FS.ErrnoError(BROKEN_PIPE);
    return length;
  };
  node.stream_ops = { ...node.stream_ops, write };
}

/** Makes Python raise MemoryError at the limit, long before the browser gives up on the page. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MEMORY_LIMIT) throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
}
