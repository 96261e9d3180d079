/** @import { Place, PlayerData } from "./data.js" */
import { Player } from "./controller.js";
import { part } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { MARKUP } from "./markup.js";

/**
 * @typedef {object} MountOptions
 * @property {HTMLElement} [keys] Where the keys are heard. By default, within the player.
 * @property {(place: Place) => void} [onChange] Told of each move, as for keeping a link current.
 */

/**
 * @typedef {object} Mounted
 * @property {() => Place} place What is shown now. As new data's `opening`, it keeps the place.
 * @property {(lang: string) => void} speak Changes language, and keeps a quiz as it is.
 * @property {() => void} reveal Brings the grid and the code into view, and the keys to the player.
 * @property {() => void} unmount
 */

/** @type {WeakMap<HTMLElement, Mounted>} */
const mounted = new WeakMap();

/**
 * Shows the player in an element, in place of any that is there. The page needs player.css.
 * @param {HTMLElement} element
 * @param {PlayerData} data
 * @param {MountOptions} options
 * @returns {Mounted}
 */
export function mount(element, data, { keys = element, onChange = () => {} } = {}) {
  mounted.get(element)?.unmount();
  const root = document.createElement("div");
  root.className = "player";
  root.tabIndex = -1; // so that a click anywhere in it brings the keys here
  root.innerHTML = MARKUP;
  element.replaceChildren(root);
  const player = new Player(root, data, onChange);

  const ending = new AbortController();
  const { signal } = ending;
  listenForKeys(player, keys, signal);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", () => player.table.draw(), { signal }); // the map is a canvas
  const sizes = new ResizeObserver(() => {
    if (!root.offsetWidth) player.jump(player.done); // it is hidden, so it must not play on
    player.resize();
  });
  sizes.observe(part(root, "room"));

  const handle = {
    place: () => player.place(),
    speak: (/** @type {string} */ lang) => player.speak(lang),
    reveal() {
      root.focus({ preventScroll: true });
      root.scrollIntoView({ block: "end" });
    },
    unmount() {
      player.pause();
      ending.abort();
      sizes.disconnect();
      root.remove();
    },
  };
  mounted.set(element, handle);
  return handle;
}

/** Starts the player of a saved page, whose data is in the page. */
export function mountPage() {
  /** @type {PlayerData} */
  const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
  mount(/** @type {HTMLElement} */ (document.getElementById("player")), data, {
    keys: document.documentElement,
    onChange({ lang }) {
      document.documentElement.lang = lang;
      if (data.langs.length > 1 && document.title !== data.title[lang]) document.title = data.title[lang];
    },
  });
}
