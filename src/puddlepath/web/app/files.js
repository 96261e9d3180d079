// Files that the reader opens or drops.

import { Refusal, ask } from "./asking.js";
import { message, setup } from "./words.js";

export const TOO_LONG = message("TOO_LONG", { limit: setup.maxBytes >> 20 });

/**
 * Takes a file that is dropped anywhere, since the browser would otherwise leave the page for it.
 * @param {(file: File) => void} onFile
 */
export function takeDroppedFiles(onFile) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  const takeFile = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would put its text in as well
    onFile(event.dataTransfer.files[0]);
  };
  addEventListener("drop", takeFile, { capture: true });
}

/** @param {File} file */
export function suffixOf(file) {
  return file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
}

/**
 * Returns a file's text, whatever its encoding, or fails with a Refusal.
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function textOf(file) {
  if (file.size > setup.maxBytes) throw new Refusal(TOO_LONG);
  const data = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(message("UNREADABLE", { name: file.name })));
    reader.readAsDataURL(file);
  });
  return ask("decode", { data });
}
