/** @import { Cell, Run, Step, Value } from "./data.js" */
import { keyOf } from "./data.js";

/**
 * What a run looks like at one moment. Cells are known by `keyOf`.
 * @typedef {object} Frame
 * @property {Map<number, Value>} values
 * @property {Map<number, number>} visits
 * @property {Map<number, string>} roles "route", "queued", "source" or "current".
 * @property {Set<number>} wrong
 * @property {number[]} queue
 * @property {number} work
 * @property {Step | null} step The step just done, or the one being asked about.
 * @property {Cell | null} cell That step's cell.
 */

/**
 * Returns the frame after `done` steps.
 * @param {Run} run
 * @param {number} done
 * @param {boolean} asking Show the next step in place of the last, with "?" for what it writes.
 */
export function frameAt(run, done, asking = false) {
  const frame = replay(run, done);
  frame.step = run.steps[asking ? done : done - 1] ?? null;
  if (!frame.step) return frame;
  const [kind, x, y] = frame.step;
  if (x === null || y === null) return frame;
  for (const [right, down] of run.kinds[kind].reads) {
    const source = keyOf(x + right, y + down);
    if (frame.values.has(source)) frame.roles.set(source, "source");
  }
  frame.cell = [x, y];
  frame.roles.set(keyOf(x, y), "current");
  if (asking) frame.values.set(keyOf(x, y), "?");
  return frame;
}

/**
 * @param {Run} run
 * @param {number} done
 * @returns {Frame}
 */
function replay(run, done) {
  const values = new Map(run.start.map(([x, y, value]) => [keyOf(x, y), value]));
  /** @type {Map<number, number>} */
  const visits = new Map();
  /** @type {Set<number>} */
  const wrong = new Set();
  const route = [];
  const queue = [];
  let work = 0;
  for (const [index, x, y, value] of run.steps.slice(0, done)) {
    if (x === null || y === null) continue;
    const kind = run.kinds[index];
    const key = keyOf(x, y);
    work += kind.work;
    if (value !== null) {
      values.set(key, value);
      wrong.delete(key);
    }
    if (kind.wrong) wrong.add(key);
    switch (kind.effect) {
      case "push":
        route.push(key);
        visits.set(key, (visits.get(key) ?? 0) + 1);
        break;
      case "pop":
        route.pop();
        break;
      case "put":
        queue.push(key);
        break;
      case "take":
        queue.shift();
        break;
    }
  }
  /** @type {Map<number, string>} */
  const roles = new Map();
  for (const key of route) roles.set(key, "route");
  for (const key of queue) roles.set(key, "queued");
  return { values, visits, roles, wrong, queue, work, step: null, cell: null };
}
