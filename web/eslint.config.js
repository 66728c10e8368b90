import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["game/**"], languageOptions: { ecmaVersion: 2021, globals: globals.browser } },
  { files: ["game/language.js", "game/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["checks/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
