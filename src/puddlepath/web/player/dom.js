// Small helpers for the page. Whatever comes from the data is set as text, never as HTML.

export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function make(tag, text = "", className = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  if (className) element.className = className;
  return element;
}

/**
 * Returns the part of the player that has this class.
 * @param {Element} root
 * @param {string} name
 */
export function part(root, name) {
  return /** @type {HTMLElement} */ (root.querySelector(`.${name}`));
}

/**
 * Sets an element's text unless it has it, since a screen reader announces every change.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Greys a button out. Unlike `disabled`, this lets it keep the focus.
 * @param {HTMLElement} button
 * @param {boolean} usable
 */
export function setUsable(button, usable) {
  button.setAttribute("aria-disabled", String(!usable));
}

/**
 * Marks which of a row of buttons is chosen.
 * @param {HTMLElement} group
 * @param {string} value
 */
export function choose(group, value) {
  for (const button of group.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.value === value));
  }
}

/**
 * @param {string} text
 * @param {string} value
 * @param {() => void} onClick
 */
export function choice(text, value, onClick) {
  const button = make("button", text);
  button.value = value;
  button.addEventListener("click", onClick);
  return button;
}

/**
 * @param {string} mark
 * @param {string} outline An SVG path, in a box from -6 to 6.
 * @param {string} [label] What a screen reader calls it. With none, it is passed over.
 */
export function icon(mark, outline, label) {
  const svg = document.createElementNS(SVG_NAMESPACE, "svg");
  svg.setAttribute("class", `icon-${mark}`);
  svg.setAttribute("viewBox", "-7 -7 14 14");
  if (label) {
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", label);
  } else {
    svg.setAttribute("aria-hidden", "true");
  }
  svg.appendChild(document.createElementNS(SVG_NAMESPACE, "path")).setAttribute("d", outline);
  return svg;
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
