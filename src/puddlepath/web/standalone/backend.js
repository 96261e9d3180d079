// The backend of the static site. One Worker holds the package, and others run solutions.

/** @import { Localized } from "../player/data.js" */
/** @import { Answer, Backend } from "../app/types.js" */
import { byId } from "../app/elements.js";
import { message } from "../app/words.js";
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

/** @type {Backend} */
export function backend(question, values, { signal, onProgress, onNews }) {
  const { port1: port, port2: theirs } = new MessageChannel();
  engine ??= startEngine();
  engine.postMessage({ question, values: JSON.stringify(values) }, [theirs]);

  return new Promise((resolve, reject) => {
    /** @param {Answer} answer */
    const settle = (answer) => {
      waiting.delete(settle);
      port.close();
      const isPython = /** @type {{language?: string}} */ (answer.value)?.language === "python";
      if (isPython) prepare(); // it is in the editor, and will soon be checked
      resolve(answer);
    };
    waiting.add(settle);
    signal?.addEventListener("abort", () => reject(signal.reason));

    port.onmessage = async ({ data }) => {
      if ("progress" in data && !signal?.aborted) onProgress?.(data.progress);
      if ("news" in data && !signal?.aborted) onNews?.(JSON.parse(data.news));
      // With null, the check gives up: it was stopped, or the solution's Worker did not load.
      if ("job" in data) port.postMessage(await run(JSON.parse(data.job), signal).then(JSON.stringify, () => null));
      if ("answer" in data) settle(JSON.parse(data.answer));
      if ("fault" in data) loseEngine(data.isLoaded ? message("OUR_FAULT", { cause: data.fault }) : message("NO_PYTHON"));
    };
  });
}
