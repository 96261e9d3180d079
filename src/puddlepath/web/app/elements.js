// Small helpers for the page. Whatever a user or a solution wrote is set as text, never as HTML.

/** @import { Localized } from "../player/data.js" */
import { make } from "../player/dom.js";
import { message, say, write } from "./words.js";

const COPIED_MILLISECONDS = 1600;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Returns an input, a text area or a select.
 * @param {string} id
 */
export function fieldById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function holding(tag, className, ...children) {
  const element = make(tag, "", className);
  element.append(...children);
  return element;
}

/**
 * @param {Localized} label
 * @param {() => void} onClick
 */
export function button(label, onClick) {
  const element = write(make("button", "", "button"), label);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Copies a text, and lets the button that was pressed say so for a moment.
 * @param {string} text
 * @param {HTMLElement} pressed
 * @param {string} label The name of its usual message.
 */
export async function copy(text, pressed, label) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(say("NOT_COPIED"), text);
    return;
  }
  write(pressed, message("COPIED"));
  setTimeout(() => write(pressed, message(label)), COPIED_MILLISECONDS);
}

/**
 * @param {string} label The name of a message.
 * @param {string} text
 */
export function copyButton(label, text) {
  const element = button(message(label), () => copy(text, element, label));
  element.setAttribute("aria-live", "polite");
  return element;
}

/**
 * Returns a function that does `action` once its calls have paused.
 * @param {number} milliseconds
 * @param {() => void} action
 */
export function afterPause(milliseconds, action) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(action, milliseconds);
  };
}
