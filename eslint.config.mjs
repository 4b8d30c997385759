import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/node_modules/", "**/pkg/", "**/dist/", "bindings/wasm/package/cjs/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["bindings/explorer/**/*.js", "bindings/explorer/tests/*.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["**/*.spec.cjs"], languageOptions: { globals: globals.jest } },
];
