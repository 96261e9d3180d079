// The Worker that runs solutions. It is sent a runtime, such as python.js, and then jobs.
// It may be ended at any moment, so it passes on what the harness writes as each case begins.

/** @import { Job, OffTheClock, Runtime, Write } from "./types.js" */

// After this long the harness is ended between two cases, as the protocol allows, so that the
// search can show progress, or decide that it has seen enough.
const SLICE_MILLISECONDS = 300;
const MOST_PRINTED = 1 << 16; // characters of each of the two streams
const MOST_UNSENT = 1 << 12;

const now = performance.now.bind(performance);

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  port.onmessage = async ({ data: { code, files } }) => {
    try {
      /** @type {Runtime} */
      const runtime = await (await importBytes(code)).load(files, importBytes);
      port.onmessage = ({ data: job }) => runJob(runtime, job, port);
      port.postMessage({ isReady: true });
    } catch (error) {
      console.error(error);
      port.postMessage({ fault: String(error) });
    }
  };
};

/**
 * In a sandboxed frame, WebKit lets a Worker neither read a Blob nor import a blob: address.
 * @param {ArrayBuffer} bytes
 */
function importBytes(bytes) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`);
}

/**
 * @param {Runtime} runtime
 * @param {Job} job
 * @param {MessagePort} port
 */
async function runJob(runtime, job, port) {
  /** @type {Record<string, string>} */
  let written = {};
  /** @type {Record<string, number>} */
  const printed = { stdout: 0, stderr: 0 };
  let pauseAt = Infinity;

  /** @type {Write} */
  const write = (path, text) => {
    const isEvent = path === job.results;
    if (isEvent && text === "begin\n" && job.mayPause) {
      if (now() > pauseAt) return false;
      pauseAt = Math.min(pauseAt, now() + SLICE_MILLISECONDS);
    }
    const isPrint = path === "stdout" || path === "stderr";
    if (isPrint) {
      text = text.slice(0, MOST_PRINTED - printed[path]);
      printed[path] += text.length;
    }
    written[path] = (written[path] ?? "") + text;
    const isAboutToRun = isEvent && /^(begin|statement)\b/.test(text);
    const isEarlyPrint = isPrint && text !== "" && printed[path] < MOST_UNSENT; // a loop may follow
    if (isAboutToRun || isEarlyPrint || written[path].length > MOST_UNSENT) {
      port.postMessage({ written });
      written = {};
    }
    return true;
  };

  /** @type {OffTheClock} */
  const offTheClock = async (work) => {
    port.postMessage({ written, isTimed: false });
    written = {};
    const result = await work;
    port.postMessage({ written: {}, isTimed: true });
    return result;
  };
  const status = await runtime(job, write, offTheClock);
  port.postMessage({ written, status });
}
