// The backend of the static site. One Worker holds the package, and others run solutions.

/** @import { Localized } from "../player/data.js" */
/** @import { Answer, Backend } from "../app/types.js" */
import { byId } from "../app/elements.js";
import { message, notify, setup } from "../app/words.js";
import { compile, needsDownload } from "./compiler.js";
import { prepare, run } from "./sandbox.js";

/** @type {Set<(answer: Answer) => void>} For each question that is open, the way to answer it. */
const waiting = new Set();

/** @type {Worker | null} */
let engine = startEngine();

function startEngine() {
  const worker = new Worker(new URL("engine.js", import.meta.url), { type: "module" });
  worker.onerror = () => loseEngine(message("NO_PYTHON"));
  worker.onmessage = () => {
    if (!byId("check").hidden) prepare(); // its files are in the cache now, and a paste is likely
  };
  return worker;
}

/**
 * Fails every open question. The next one starts a new engine.
 * @param {Localized} error
 */
function loseEngine(error) {
  engine?.terminate();
  engine = null;
  for (const settle of waiting) settle({ error });
}

/** @param {string} [language] That of the code in the editor, which will soon be checked. */
async function expect(language) {
  if (language === "python") prepare();
  const megabytes = Math.round((setup.compiler?.bytes ?? 0) / 1e6);
  const willDownload = language === "cpp" && (await needsDownload());
  notify(byId("compiler-notice"), willDownload ? message("WILL_DOWNLOAD", { megabytes }) : null);
}

/** @type {Backend} */
export function backend(question, values, watch) {
  const { signal, onProgress, onNews } = watch;
  /** @type {Map<string, ArrayBuffer>} The programs that were linked for this question, by path. */
  const programs = new Map();
  /** @param {any} job */
  const carryOut = (job) => {
    if (job.runtime === "clang") return compile(job, programs, watch);
    return run({ ...job, program: programs.get(job.argv[0]) }, signal);
  };
  const { port1: port, port2: theirs } = new MessageChannel();
  engine ??= startEngine();
  engine.postMessage({ question, values: JSON.stringify(values), hasCompiler: setup.compiler !== null }, [theirs]);

  return new Promise((resolve, reject) => {
    /** @param {Answer} answer */
    const settle = (answer) => {
      waiting.delete(settle);
      port.close();
      if (question === "recognise") expect(/** @type {{language?: string}} */ (answer.value)?.language);
      resolve(answer);
    };
    waiting.add(settle);
    signal?.addEventListener("abort", () => reject(signal.reason));

    port.onmessage = async ({ data }) => {
      if ("progress" in data && !signal?.aborted) onProgress?.(data.progress);
      if ("news" in data && !signal?.aborted) onNews?.(JSON.parse(data.news));
      // With null, the check gives up: it was stopped, or a Worker did not load.
      if ("job" in data) port.postMessage(await carryOut(JSON.parse(data.job)).then(JSON.stringify, () => null));
      if ("answer" in data) settle(JSON.parse(data.answer));
      if ("fault" in data) loseEngine(data.isLoaded ? message("OUR_FAULT", { cause: data.fault }) : message("NO_PYTHON"));
    };
  });
}
