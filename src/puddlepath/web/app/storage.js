// The browser's storage, which may be blocked or full.

/** @typedef {"localStorage" | "sessionStorage"} Area The second is one tab's own. */

/**
 * @param {string} key
 * @param {Area} area
 */
export function recall(key, area = "localStorage") {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns what is stored as JSON, or null.
 * @param {string} key
 * @param {Area} area
 */
export function recallJson(key, area = "localStorage") {
  try {
    return JSON.parse(recall(key, area) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a text, and tells whether that worked.
 * @param {string} key
 * @param {string} text
 * @param {Area} area
 */
export function remember(key, text, area = "localStorage") {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
