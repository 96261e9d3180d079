/** @import { Cell } from "./data.js" */
/** @import { Player } from "./controller.js" */

/** @type {Record<string, (player: Player) => void>} */
const KEY_ACTIONS = {
  ArrowLeft: (player) => player.jump(player.done - 1),
  ArrowRight: (player) => player.jump(player.done + 1),
  Home: (player) => player.jump(0),
  End: (player) => player.jump(Infinity),
  " ": (player) => player.togglePlay(),
};

/** @type {Record<string, Cell>} */
const PAN_DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Makes the keys do what the footer says, wherever the focus is within `scope`.
 * @param {Player} player
 * @param {HTMLElement} scope
 * @param {AbortSignal} signal Ends it.
 */
export function listenForKeys(player, scope, signal) {
  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    if (event.defaultPrevented || !isInView(player.root)) return null;
    if (event.altKey || event.ctrlKey || event.metaKey || isTyping(event, player)) return null;
    if (!event.shiftKey) return KEY_ACTIONS[event.key];
    const direction = PAN_DIRECTIONS[event.key];
    return direction && (() => player.table.pan(direction));
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault(); // on the way up too, which is when Space presses a button
    const isHeldSpace = event.repeat && event.key === " ";
    if (event.type === "keydown" && !isHeldSpace) action(player);
  }
  scope.addEventListener("keydown", onKey, { signal });
  scope.addEventListener("keyup", onKey, { signal });
}

/**
 * Tells whether a key belongs to an answer being typed, or to a control that is not the player's.
 * @param {KeyboardEvent} event
 * @param {Player} player
 */
function isTyping(event, player) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target === player.guess) return player.guess.value !== "" || event.isComposing;
  const isPressed = event.key === " " && target.matches("a, button, summary");
  const isControl = isPressed || target.matches("input, select, textarea") || target.closest(".player") !== null;
  return !player.root.contains(target) && (isControl || target.isContentEditable);
}

/**
 * Keys that scroll the page are taken only while the player can be seen.
 * @param {HTMLElement} root
 */
function isInView(root) {
  const { top, bottom, height } = root.getBoundingClientRect();
  return root.contains(document.activeElement) || (height > 0 && top < innerHeight * 0.75 && bottom > 0);
}
