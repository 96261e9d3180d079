// The Worker that runs Clang. scripts/site bundles it with its two libraries.
//
// The compiler's own package starts each command on a fresh copy of every file. Here the files
// stay, so the standard headers are compiled once for a visit.

/** @import { Build, Built } from "../standalone/types.js" */
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { parseTar } from "nanotar";

const MOST_KEPT = 6; // compiled headers, each of which may take 20 MB

const root = new PreopenDirectory("/", new Map());

/** @type {Promise<WebAssembly.Module>} */
let loading;

/** @type {Promise<unknown>} Commands take turns, since they share the files. */
let queue = Promise.resolve();

onmessage = ({ data: { parts, build }, ports: [port] }) => {
  if (parts) return (loading = load(parts));
  queue = queue.then(async () => {
    let isDamaged = true;
    try {
      const clang = await loading;
      isDamaged = false;
      port.postMessage(await carryOut(clang, build));
    } catch (error) {
      console.error(error);
      port.postMessage({ fault: String(error), isDamaged });
    }
  });
};

/** @param {Blob[]} parts */
async function load(parts) {
  const [clang, sysroot] = parts.map((part) => {
    const unpacked = part.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  });
  const [module, archive] = await Promise.all([WebAssembly.compileStreaming(clang), sysroot.arrayBuffer()]);
  for (const { name, type, data } of parseTar(archive)) {
    if (type === "file") put(`/usr/${name}`, data ?? new Uint8Array());
  }
  folderOf("/tmp/");
  return module;
}

/**
 * @param {WebAssembly.Module} clang
 * @param {Build} build
 * @returns {Promise<Built>}
 */
async function carryOut(clang, { argv, files, output, isKept }) {
  if (isKept && fileAt(output)) return { status: 0, said: "" };
  for (const [path, text] of Object.entries(files)) put(path, new TextEncoder().encode(text));
  // WebAssembly can start no process, so the driver only lists the commands that it would run.
  const listed = await execute(clang, [argv[0], "-###", ...argv.slice(1)]);
  let [status, said] = [listed.status, listed.status ? listed.said : ""];
  for (const line of listed.said.split("\n").filter((each) => each.startsWith(' "'))) {
    if (status) break;
    const words = [...line.matchAll(/"((?:[^"\\]|\\.)*)"/g)].map(([, word]) => word.replace(/\\(.)/g, "$1"));
    const step = await carryOutStep(clang, words.filter(Boolean));
    [status, said] = [step.status, said + step.said];
  }
  forgetOldHeaders();
  if (!output.endsWith(".exe")) return { status, said };
  const program = fileAt(output)?.data.slice().buffer;
  folderOf(output).contents.clear();
  return { status, said, program };
}

/**
 * Clang writes an object file a byte at a time, unless it goes to a pipe. So it is sent through one.
 * @param {WebAssembly.Module} clang
 * @param {string[]} argv
 */
async function carryOutStep(clang, argv) {
  const place = argv.indexOf("-o") + 1;
  const output = argv[place];
  folderOf(output).contents.delete(nameOf(output)); // an old one could not be replaced
  if (!argv.includes("-emit-obj")) return execute(clang, argv);
  const step = await execute(clang, argv.map((word, index) => (index === place ? "-" : word)));
  if (step.status === 0) put(output, new Uint8Array(await new Blob(step.printed).arrayBuffer()));
  return step;
}

/**
 * @param {WebAssembly.Module} clang
 * @param {string[]} argv
 */
async function execute(clang, argv) {
  const decoder = new TextDecoder();
  let said = "";
  /** @type {BlobPart[]} */
  const printed = [];
  const stdout = new ConsoleStdout((bytes) => printed.push(/** @type {BlobPart} */ (bytes)));
  const stderr = new ConsoleStdout((bytes) => (said += decoder.decode(bytes, { stream: true })));
  const wasi = new WASI(["llvm", ...argv], [], [new OpenFile(new File([])), stdout, stderr, root], { debug: false });
  const instance = await WebAssembly.instantiate(clang, { wasi_snapshot_preview1: wasi.wasiImport });
  const status = wasi.start(/** @type {any} */ (instance));
  return { status, said, printed };
}

function forgetOldHeaders() {
  const { contents } = folderOf("/kept/");
  const compiled = [...contents.keys()].filter((name) => name.endsWith(".gch"));
  for (const name of compiled.slice(0, -MOST_KEPT)) contents.delete(name);
}

/**
 * Returns the folder that a path lies in, which is made if need be.
 * @param {string} path
 */
function folderOf(path) {
  let folder = root.dir;
  for (const name of path.split("/").slice(1, -1)) {
    if (!folder.contents.has(name)) folder.contents.set(name, new Directory(new Map()));
    folder = /** @type {Directory} */ (folder.contents.get(name));
  }
  return folder;
}

/** @param {string} path */
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {string} path */
function fileAt(path) {
  return /** @type {File | undefined} */ (folderOf(path).contents.get(nameOf(path)));
}

/**
 * @param {string} path
 * @param {Uint8Array} data
 */
function put(path, data) {
  folderOf(path).contents.set(nameOf(path), new File(data));
}
