// Sizes the cells by what they will hold, so that as much of the grid as can be is in view.
// Lengths are in CSS pixels.
import { clamp } from "./dom.js";

export const AXIS_HEIGHT = 18;
const AXIS_DIGIT = 7;
const LARGEST_TYPE = 22;
const SMALLEST_TYPE = 10;
const PANNING_TYPE = 13; // a grid that cannot fit has no reason to be tiny
const PANNING_CELL = 34;
const LARGEST_CELL = 76;
const NARROWEST_CELL = 16;

/**
 * @typedef {object} Needs
 * @property {number[]} columns The width of each column's widest text, in ems.
 * @property {number} rows
 * @property {number} lines The most that a cell stacks: an icon, a value, a note.
 */

/**
 * @typedef {object} Fit
 * @property {number} type The font's size.
 * @property {number} axisWidth
 * @property {number[]} widths
 * @property {number} rowHeight
 * @property {boolean} whole The grid is all in view.
 */

/**
 * @param {Needs} needs
 * @param {number} width The room for the grid and its axes.
 * @param {number} height
 * @returns {Fit}
 */
export function fitGrid(needs, width, height) {
  const axisWidth = Math.max(18, 4 + AXIS_DIGIT * String(needs.rows).length);
  const across = width - axisWidth - 2; // for the outer borders
  const rowRoom = Math.floor((height - AXIS_HEIGHT - 2) / needs.rows);
  for (let type = LARGEST_TYPE; type >= SMALLEST_TYPE; type--) {
    const widths = widthsAt(needs, type);
    const lowest = heightAt(needs, type);
    if (sum(widths) <= across && lowest <= rowRoom) {
      const square = Math.min(rowRoom, LARGEST_CELL);
      const levelled = levelUp(widths, across, square);
      const rowHeight = clamp(Math.max(...levelled), lowest, square);
      return { type, axisWidth, widths: levelled, rowHeight, whole: true };
    }
  }
  const type = PANNING_TYPE;
  const widths = levelUp(widthsAt(needs, type), across, PANNING_CELL);
  const pansAcross = sum(widths) > across;
  return {
    type,
    axisWidth,
    widths: pansAcross ? widths.map((each) => Math.max(each, PANNING_CELL)) : widths,
    rowHeight: Math.max(heightAt(needs, type), PANNING_CELL),
    whole: false,
  };
}

/**
 * @param {Needs} needs
 * @param {number} type
 */
function widthsAt(needs, type) {
  const margins = 1.2 * type - 5; // small type is used only where every pixel counts
  return needs.columns.map((ems) => Math.max(NARROWEST_CELL, Math.ceil(ems * type + margins)));
}

/**
 * @param {Needs} needs
 * @param {number} type
 */
function heightAt(needs, type) {
  return Math.ceil((needs.lines + 0.3) * type) + 1;
}

/**
 * Widens the narrow columns with the room that is left, at best until all are equal and square.
 * @param {number[]} widths
 * @param {number} room
 * @param {number} square
 */
function levelUp(widths, room, square) {
  for (let least = Math.max(square, ...widths); least > NARROWEST_CELL; least--) {
    const levelled = widths.map((width) => Math.max(width, least));
    if (sum(levelled) <= room) return levelled;
  }
  return widths;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
