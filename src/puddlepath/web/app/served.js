// The backend of `puddlepath serve`: web/server.py.

/** @import { Answer, Backend } from "./types.js" */
import { recall, remember } from "./storage.js";
import { message } from "./words.js";

const SECRET = "puddlepath.secret";

/** The secret leaves the address bar once it is stored, so that nobody shares it by accident. */
function takeSecret() {
  const given = new URLSearchParams(location.search).get("token");
  if (given && remember(SECRET, given)) history.replaceState(null, "", location.pathname + location.hash);
  return given;
}

const givenSecret = takeSecret();

/** @type {Backend} */
export async function backend(question, values, { signal, onProgress, onNews }) {
  // A tab that was left open takes up the secret of a later run from storage.
  const secret = location.search ? givenSecret : recall(SECRET);
  /** @type {Answer | null} */
  let answer = null;
  try {
    const headers = { Authorization: `Bearer ${secret}` };
    const response = await fetch(`api/${question}`, { method: "POST", headers, body: JSON.stringify(values), signal });
    for await (const line of linesOf(response)) {
      if (!line.startsWith("{")) break; // the server's own error page
      const said = JSON.parse(line);
      if ("progress" in said) onProgress?.(said.progress);
      else if ("news" in said) onNews?.(said.news);
      else answer = said;
    }
    return answer ?? { error: message("OUR_FAULT", { cause: `HTTP ${response.status}, ${question}` }) };
  } catch {
    signal?.throwIfAborted();
    return { error: message("NO_SERVER") };
  }
}

/** @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { value, done } = await reader.read();
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}
