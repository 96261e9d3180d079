// The Worker that holds the package, in Pyodide. It never runs a solution's code.

import { listNodes, loadGrammar } from "./syntax.js";

const PYODIDE = new URL("../pyodide/", import.meta.url).href;
const PACKAGES = new URL("../packages.zip", import.meta.url);

const START = `
import json
from pyodide.ffi import can_run_sync, run_sync
from puddlepath import progress
from puddlepath.hosts.browser.host import BrowserHost
from puddlepath.web import api
from puddlepath.web.data import in_both

async def answer(question, arguments, has_compiler, start, tell, announce):
    host = BrowserHost(start, run_sync if can_run_sync() else None, list_nodes, has_compiler)
    progress.watcher.set(tell)
    progress.listener.set(lambda news: announce(json.dumps(in_both(news))))
    return await host.carry_out(lambda: api.answer(question, arguments, host))

answer
`;

let isLoaded = false;
const loading = Promise.race([watchTheDownload(), load()]);

async function load() {
  const packages = fetch(PACKAGES).then((response) => response.arrayBuffer());
  /** @type {[typeof import("pyodide"), {default: any}]} */
  const [{ loadPyodide }, core] = await Promise.all([import(`${PYODIDE}pyodide.js`), import(`${PYODIDE}pyodide.asm.js`)]);
  const pyodide = await loadPyodide({ indexURL: PYODIDE, createPyodideModule: core.default });
  postMessage("fetched"); // so the solution's Python can start, beside our imports
  pyodide.unpackArchive(await packages, "zip");
  pyodide.globals.set("list_nodes", listNodes);
  const answer = pyodide.runPython(START);
  isLoaded = true;
  return answer;
}

/**
 * Fails if Pyodide's WebAssembly does not load, for which Pyodide itself would wait for ever.
 * It also gives that file the type that a browser insists on, and that not every host knows.
 */
function watchTheDownload() {
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const typed = Promise.resolve(source).then(({ body }) => new Response(body, { headers }));
      const instance = instantiateStreaming(typed, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

onmessage = async ({ data: { question, values, hasCompiler }, ports: [port] }) => {
  /** @param {string} job */
  const start = (job) => {
    const { runtime, language } = JSON.parse(job);
    if (runtime === "grammar") return loadGrammar(language).then(() => "loaded", () => "");
    return new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data ?? "");
      port.postMessage({ job });
    });
  };
  const tell = (/** @type {number} */ progress) => port.postMessage({ progress });
  const announce = (/** @type {string} */ news) => port.postMessage({ news });
  try {
    const answer = await loading;
    tell(0);
    port.postMessage({ answer: await answer(question, values, hasCompiler, start, tell, announce) });
  } catch (error) {
    console.error(error);
    port.postMessage({ fault: String(error).trim().split("\n").at(-1), isLoaded });
  }
};
