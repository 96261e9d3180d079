// Fetches the C++ compiler when it is first needed, and runs its commands in a Worker.
//
// A compiler only reads a solution, so it needs no sandbox. What it builds is run by sandbox.js.

/** @import { Watch } from "../app/types.js" */
/** @import { Build, Built } from "./types.js" */
import { byId } from "../app/elements.js";
import { message, setup } from "../app/words.js";

const PARTS = ["clang.wasm.gzip", "sysroot.tar.gzip"]; // a host might unpack ".gz" for us, or not
const CACHE = "puddlepath.compiler";
const BUILD_SECONDS = 300;

/** @type {Worker | null} */
let worker = null;

/**
 * @param {Build} build
 * @param {Map<string, ArrayBuffer>} programs Gets the program, if the command links one.
 * @param {Watch} watch
 */
export async function compile(build, programs, watch) {
  const { signal } = watch;
  signal?.throwIfAborted();
  if (!worker) {
    const parts = await fetchCompiler(watch);
    worker ??= startWorker(parts);
  }
  const { status, said, program } = await run(worker, build, signal);
  if (program) programs.set(build.output, program);
  return { status, said };
}

/** Tells whether a check of C++ would have to download the compiler. */
export async function needsDownload() {
  return setup.compiler !== null && !worker && !(await keptParts());
}

/** @param {Blob[]} parts */
function startWorker(parts) {
  const started = new Worker(new URL("../cpp/clang.js", import.meta.url), { type: "module" });
  started.postMessage({ parts });
  return started;
}

/**
 * @param {Worker} running
 * @param {Build} build
 * @param {AbortSignal} [signal]
 * @returns {Promise<Built>}
 */
function run(running, build, signal) {
  const { port1: port, port2: theirs } = new MessageChannel();
  const done = new AbortController();
  return new Promise((resolve, reject) => {
    const fail = () => {
      done.abort();
      running.terminate();
      if (worker === running) worker = null;
      running.dispatchEvent(new Event("error")); // for any other command that waits for it
      reject(new Error("the compiler was ended"));
    };
    running.addEventListener("error", fail, { signal: done.signal });
    for (const reason of [signal, AbortSignal.timeout(1000 * BUILD_SECONDS)]) {
      reason?.addEventListener("abort", fail, { signal: done.signal });
    }
    port.onmessage = async ({ data }) => {
      if (data.isDamaged) await globalThis.caches?.delete(CACHE);
      if (data.fault) return fail();
      done.abort();
      resolve(data);
    };
    running.postMessage({ build }, [theirs]);
  });
}

/** @param {string} part */
function addressOf(part) {
  return new URL(`../cpp/${part}?${setup.compiler?.version}`, import.meta.url).href;
}

/** A page that is not on HTTPS has no such storage, and a private window may refuse it. */
async function keptParts() {
  try {
    const cache = await caches.open(CACHE);
    const kept = await Promise.all(PARTS.map(async (part) => (await cache.match(addressOf(part)))?.blob()));
    return kept.every((part) => part !== undefined) ? kept : null;
  } catch {
    return null;
  }
}

/** @param {Watch} watch */
async function fetchCompiler({ signal, onProgress, onNews }) {
  const kept = await keptParts();
  if (kept) return kept;
  const bytes = setup.compiler?.bytes ?? 0;
  let received = 0;
  onNews?.(message("DOWNLOADING", { megabytes: Math.round(bytes / 1e6) }));

  /** @param {string} part */
  async function download(part) {
    const { ok, body } = await fetch(addressOf(part), { signal });
    if (!ok || !body) throw new Error(`${part} could not be fetched`);
    const pieces = [];
    for (const reader = body.getReader(); ; ) {
      const { value, done } = await reader.read();
      if (done) return new Blob(pieces);
      pieces.push(value);
      onProgress?.((received += value.length) / bytes);
    }
  }
  const parts = await Promise.all(PARTS.map(download));
  onNews?.(null);
  onProgress?.(0);
  byId("compiler-notice").hidden = true;
  await keep(parts).catch(() => {}); // it will then be fetched again on the next visit
  return parts;
}

/** @param {Blob[]} parts */
async function keep(parts) {
  await caches.delete(CACHE); // it may hold an older version
  const cache = await caches.open(CACHE);
  await Promise.all(PARTS.map((part, index) => cache.put(addressOf(part), new Response(parts[index]))));
}
