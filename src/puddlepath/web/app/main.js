// The frame: the two tabs, the reader's language, and the address bar.

import { choose } from "../player/dom.js";
import { CheckTab } from "./check.js";
import { afterPause, byId, copy } from "./elements.js";
import { suffixOf, takeDroppedFiles } from "./files.js";
import { LearnTab } from "./learn.js";
import { readLink, writeLink } from "./link.js";
import { LANGS, lang, message, notify, setup, speak, write } from "./words.js";

const LINK_PAUSE_MILLISECONDS = 150; // browsers refuse an address that changes many times a second

const OURS = { isOurs: true }; // marks an entry of the history that the reader did not type

const updateAddress = afterPause(LINK_PAUSE_MILLISECONDS, () => {
  if (link() !== location.hash) history.replaceState(OURS, "", link());
});
const learn = new LearnTab(updateAddress);
const check = new CheckTab(openInLearn, playInLearn, (submission) => learn.ownRun.offer(submission));

/** @param {Partial<import("./link.js").Scene>} scene With a method, its lesson is brought into view. */
function openInLearn({ grid, ...lesson }) {
  if (grid) learn.showGrid(grid);
  learn.change({ ...lesson, view: "table" });
  switchTo("learn");
  learn.scrollsToLesson = Boolean(lesson.method);
}

function playInLearn() {
  switchTo("learn");
  byId("play-own").click();
}

/** @param {File} file In Learn, it is a grid unless it is named as code is. */
function openDropped(file) {
  if (!byId("learn").hidden && !(suffixOf(file) in setup.suffixes)) return learn.open(file);
  switchTo("check");
  check.desk.open(file);
}

function link() {
  return writeLink(byId("learn").hidden ? null : learn.scene, lang());
}

/** @param {string} tab */
function showTab(tab) {
  choose(byId("tabs"), tab);
  byId("check").hidden = tab !== "check";
  byId("learn").hidden = tab !== "learn";
  if (tab === "learn") learn.refresh();
}

/**
 * Shows a tab, so that the browser's Back returns to the other one.
 * @param {string} tab
 */
function switchTo(tab) {
  if (!byId(tab).hidden) return;
  history.replaceState(OURS, "", link());
  notify(byId("link-notice"), null);
  showTab(tab);
  history.pushState(OURS, "", link());
  scrollTo(0, 0);
}

/** @param {string} chosen */
function setLang(chosen) {
  speak(chosen);
  check.relabel();
  learn.relabel();
}

/** @param {boolean} keepsLang Back and Forward do not undo a choice of language. */
function followLink(keepsLang) {
  const { scene, lang: linked, broken } = readLink(location.hash);
  if (keepsLang) updateAddress();
  else setLang(linked ?? setup.lang ?? (navigator.language.startsWith("ko") ? "ko" : "en"));
  notify(byId("link-notice"), broken.length ? message("BROKEN_LINK", { part: broken.join(", ") }) : null);
  if (scene) learn.showScene(scene);
  showTab(scene ? "learn" : "check");
}

for (const tab of byId("tabs").querySelectorAll("button")) tab.onclick = () => switchTo(tab.value);
byId("lang").onclick = () => {
  setLang(LANGS[(LANGS.indexOf(lang()) + 1) % LANGS.length]);
  updateAddress();
};
const copyLabel = setup.served ? "COPY_OWN_LINK" : "COPY_LINK"; // only this browser has the server's secret
write(byId("copy-link"), message(copyLabel));
byId("copy-link").onclick = () => copy(location.origin + location.pathname + link(), byId("copy-link"), copyLabel);
takeDroppedFiles(openDropped);
write(byId("privacy"), message(setup.served ? "FOOT_SERVED" : "FOOT_STATIC"));
byId("version").textContent = `puddlepath ${setup.version}`;
// "hashchange" comes late enough for updateAddress to undo a Back.
addEventListener("popstate", ({ state }) => followLink(Boolean(state?.isOurs)));
followLink(false);
