/**
 * The recorder's probe, which follows a copy of the solution. See languages/probes/.
 * @template T
 * @param {number} number
 * @param {T} value
 * @returns {T}
 */
// eslint-disable-next-line no-unused-vars -- the copy calls it
function puddlepath_probe(number, value) {
  /** @typedef {{fs: typeof import("fs"), file: number, lines: number, hits: number[]}} State */
  // Kept on the function, since the solution may call it before any later line has run.
  const holder = /** @type {{state?: State}} */ (puddlepath_probe);
  if (!holder.state) {
    // A module has no `require`, and the types of Node 20.9 lack what it has instead.
    const load = typeof require === "function" ? require : Reflect.get(process, "getBuiltinModule");
    const fs = load("fs");
    holder.state = { fs, file: fs.openSync("PUDDLEPATH_LOG", "a"), lines: 0, hits: [] };
  }
  const { state } = holder;
  const hits = state.hits[number] ?? 0;
  if (hits >= Number("PUDDLEPATH_MOST_HITS") || state.lines >= Number("PUDDLEPATH_MOST_LINES")) return value;
  state.hits[number] = hits + 1;
  state.lines += 1;

  const longest = 80;
  let text = "?";
  if (typeof value === "string") text = JSON.stringify(value.slice(0, longest));
  else if (Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)) text = `[${value}]`;
  else if (typeof value === "number" && Number.isInteger(value)) text = String(BigInt(value));
  else if (Object(value) !== value && typeof value !== "symbol") text = String(value);
  state.fs.writeSync(state.file, `${number} ${text.length > 2 * longest ? "?" : text}\n`);
  return value;
}
