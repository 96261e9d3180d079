import js from "@eslint/js";
import globals from "globals";

export default [
  // The harness is older than these checks, and the solutions are written as learners write.
  { ignores: ["**/harness.cjs", "**/vendor/", "tests/solutions/", "tests/verdicts/", "tests/attempts/", "tests/diagnoses/", "benchmarks/first_attempts/", "benchmarks/unseen/", ".venv/", ".versions/", ".wine/", "build/", "dist/", "site/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs", "**/*.mjs"], languageOptions: { globals: globals.node } },
];
