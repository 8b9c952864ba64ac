import js from "@eslint/js";
import globals from "globals";
import { gameFolders } from "./lint/game-folders.js";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["public/console/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["public/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...MARKUP_SINKS.map((property) => ({ property }))],
    },
  },
  {
    files: ["public/console/**/*.js"],
    ignores: ["public/console/api.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "fetch", message: "Requests go through api.js, to the admin routes." },
      ],
    },
  },
  {
    files: ["public/js/support.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["*.js", "lint/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  ...gameFolders,
];
