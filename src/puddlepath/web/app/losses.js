// The rule by which code is kept: a version is lost once too much of it is gone (see gone.js).
// A text can go a key at a time, so the versions that have begun to go are watched until then.

/** @import { Draft } from "./types.js" */
import { isLost, isNearlyIn, isWhollyIn } from "./gone.js";

/**
 * @typedef {object} Change
 * @property {Draft} before
 * @property {string} left The part of its code that the change did not remove.
 * @property {boolean} onlyRemoves Whether it put nothing in.
 */

/**
 * Returns the versions that a change loses, and those to watch from now on, the oldest first.
 * @param {Draft[]} watched
 * @param {Change} change
 * @returns {{lost: Draft[], watched: Draft[]}}
 */
export function findLosses(watched, change) {
  const versions = withVersionBefore(watched, change);
  const last = versions.map(({ code }) => isLost(code, change.left)).lastIndexOf(true);
  if (last < 0) return { lost: [], watched: versions };

  // Older versions go along with it, or they would come to stand above it in the list.
  const latest = versions[last];
  const older = versions.slice(0, last).filter((version) => !isOutgrown(version, latest));
  // While the deleting goes on it stays watched, so that its scraps do not count as versions.
  return { lost: [...older, latest], watched: versions.slice(change.onlyRemoves ? last : last + 1) };
}

/**
 * @param {Draft[]} watched
 * @param {Change} change
 */
function withVersionBefore(watched, { before, left, onlyRemoves }) {
  if (left === before.code) return watched;
  const latest = watched.at(-1);
  if (onlyRemoves && latest && isWhollyIn(before.code, latest.code)) return watched;
  const others = watched.filter(({ code }) => !isWhollyIn(code, before.code));
  return thinned([...others, before]);
}

/**
 * Leaves out each version that is nearly in the one before it, but for the longest and the latest.
 * Were the older of the two left out instead, a text could be rewritten bit by bit, unnoticed.
 * @param {Draft[]} versions
 */
function thinned(versions) {
  const longest = versions.reduce((one, other) => (other.code.length >= one.code.length ? other : one));
  const kept = versions.slice(0, 1);
  for (const version of versions.slice(1)) {
    const isNeeded = version === longest || version === versions.at(-1);
    if (isNeeded || !isNearlyIn(version.code, kept[kept.length - 1].code)) kept.push(version);
  }
  return kept;
}

/**
 * @param {Draft} version
 * @param {Draft} later
 */
function isOutgrown(version, later) {
  return version.code.length <= later.code.length && isNearlyIn(version.code, later.code);
}
