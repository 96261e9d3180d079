// Bundles CodeMirror from its packages, with their licences, so that `serve` needs no Node.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const VENDOR = `${ROOT}src/puddlepath/web/vendor`;

const { outputFiles, metafile } = buildSync({
  stdin: { contents: readFileSync(`${VENDOR}/codemirror.d.ts`, "utf8"), resolveDir: ROOT },
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  target: "es2020",
  minify: true,
  metafile: true,
  write: false,
});

const folders = Object.keys(metafile.inputs).map((path) => /node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
const licences = [...new Set(folders.filter(Boolean))].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(`${ROOT}${folder}/package.json`, "utf8"));
  return `${name} ${version}\n\n${readFileSync(`${ROOT}${folder}/LICENSE`, "utf8")}`;
});
const banner = "// CodeMirror 6, bundled by `npm run bundle`. Do not edit. Its licences are in LICENSES.txt.";
writeFileSync(`${VENDOR}/codemirror.js`, `${banner}\n${outputFiles[0].text}`);
writeFileSync(`${VENDOR}/LICENSES.txt`, licences.join("\n\n"));
