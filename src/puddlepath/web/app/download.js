// Saves a picture.

const PIXELS_A_POINT = 2; // sharp on a slide, or on a phone
const LONGEST_SIDE = 4096; // pixels; a phone's canvas may be no larger
const KEPT_MILLISECONDS = 60_000; // the browser may ask where to save before it reads the file

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MILLISECONDS);
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
export async function toPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(PIXELS_A_POINT, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
