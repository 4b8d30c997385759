import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/node_modules/", "**/pkg/", "**/dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["bindings/explorer/**/*.js"], languageOptions: { globals: globals.browser } },
];
