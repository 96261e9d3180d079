// A link to the page, version 1. docs/reference.md describes it, and it must stay readable for good.
//
//   #v=1&grid=4x3&puddles=2.2_3.1&view=table&method=memo&step=5&code=java&lang=ko

/** @import { Cell } from "../player/data.js" */
/** @import { Grid } from "./types.js" */
import { LANGS, setup } from "./words.js";

const VERSION = "1";
const VIEWS = ["table", "routes", "heat"];

/**
 * @typedef {object} Scene What the Learn tab shows.
 * @property {Grid} grid
 * @property {string} view
 * @property {string} method
 * @property {number} step
 * @property {number} seed Picks the routes that are drawn.
 * @property {string} language Of the method's code.
 */

/** @type {Scene} */
export const SAMPLE = {
  grid: { width: 4, height: 3, puddles: [[2, 2]] },
  view: "table",
  method: "bottom-up",
  step: 0,
  seed: 0,
  language: "python",
};

/**
 * @param {Scene | null} scene None for the Check tab.
 * @param {string} lang
 */
export function writeLink(scene, lang) {
  if (!scene) return `#v=${VERSION}&lang=${lang}`;
  const { grid, view, method, step, seed, language } = scene;
  const puddles = grid.puddles.map((cell) => cell.join(".")).join("_");
  const fields = { v: VERSION, grid: `${grid.width}x${grid.height}`, puddles, view, ...(seed ? { seed: String(seed) } : {}), method };
  return `#${new URLSearchParams({ ...fields, step: String(step), code: language, lang })}`;
}

/**
 * Reads what can be read, and names the fields that cannot.
 * @param {string} hash
 * @returns {{scene: Scene | null, lang: string | null, broken: string[]}}
 */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  if (fields.get("v") !== VERSION) return { scene: null, lang: null, broken: hash.length > 1 ? ["v"] : [] };

  /** @type {string[]} */
  const broken = [];
  /** @type {<Value>(name: string, read: (text: string) => Value | null) => Value | null} */
  const field = (name, read) => {
    const text = fields.get(name);
    const value = text === null ? null : read(text);
    if (text !== null && value === null) broken.push(name);
    return value;
  };
  const oneOf = (/** @type {string[]} */ known) => (/** @type {string} */ text) => (known.includes(text) ? text : null);
  const whole = (/** @type {string} */ text) => (/^\d{1,9}$/.test(text) ? Number(text) : null);

  const lang = field("lang", oneOf(LANGS));
  if (!fields.has("grid")) return { scene: null, lang, broken };
  const size = field("grid", (text) => readPair(text, "x", [setup.maxSide, setup.maxSide]));
  const puddles = size && field("puddles", (text) => readPuddles(text, size));
  const isWhole = size && !broken.includes("puddles"); // half of a grid would be another grid
  const scene = {
    grid: isWhole ? { width: size[0], height: size[1], puddles: puddles ?? [] } : SAMPLE.grid,
    view: field("view", oneOf(VIEWS)) ?? SAMPLE.view,
    method: field("method", oneOf(setup.methods)) ?? SAMPLE.method,
    step: field("step", whole) ?? SAMPLE.step,
    seed: field("seed", whole) ?? SAMPLE.seed,
    language: field("code", oneOf(Object.keys(setup.languages))) ?? SAMPLE.language,
  };
  return { scene, lang, broken };
}

/**
 * @param {string} text
 * @param {Cell} size
 */
function readPuddles(text, size) {
  const cells = text ? [...new Set(text.split("_"))].map((cell) => readPair(cell, ".", size)) : [];
  return cells.every((cell) => cell !== null) ? cells : null;
}

/**
 * Reads two whole numbers, each from 1 to its limit.
 * @param {string} text
 * @param {string} separator
 * @param {Cell} limits
 * @returns {Cell | null}
 */
function readPair(text, separator, limits) {
  const parts = text.split(separator);
  const isGood = parts.length === 2 && parts.every((part, i) => /^[1-9]\d*$/.test(part) && Number(part) <= limits[i]);
  return isGood ? [Number(parts[0]), Number(parts[1])] : null;
}
