import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { gameHomes, layers } from "./tools/lint/borders.js";
import { filePurpose, noBareRuleNumber } from "./tools/lint/comments.js";

const senretsu = {
  rules: { layers, "game-homes": gameHomes, "file-purpose": filePurpose, "no-bare-rule-number": noBareRuleNumber },
};

// These compile against the v13 types, but v14 removed or deprecates them.
const GONE_GLOBALS = [
  "mergeObject",
  "deepClone",
  "duplicate",
  "getProperty",
  "setProperty",
  "expandObject",
  "randomID",
  "renderTemplate",
  "loadTemplates",
  "TextEditor",
  "DragDrop",
  "Actors",
  "Items",
  "CombatTracker",
  "Die",
];

const BANNED_EVERYWHERE = [
  {
    selector: ":matches(ObjectExpression > SpreadElement > ObjectExpression, SpreadElement > ArrayExpression)",
    message: "Write the members out, and let Prettier break the lines.",
  },
];

const BANNED_IN_SOURCE = [
  {
    selector: ":matches(:function, TSFunctionType, TSMethodSignature) > .returnType TSObjectKeyword",
    message: "Name the type that is returned.",
  },
  {
    // TypeScript looks for unknown fields in a returned literal only if the function states its type.
    selector: "Property[key.name='build'] > :function:not([returnType])",
    message: "State the type of the action, so that a misspelt field does not compile.",
  },
];

export default defineConfig(
  globalIgnores(["dist", ".cache", "test-results", "playwright-report"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-restricted-syntax": ["error", ...BANNED_EVERYWHERE],
      eqeqeq: "error",
    },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: { process: "readonly", console: "readonly" } } },
  {
    files: ["src/**/*.ts", "practice/**/*.ts", "tools/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["tests/**"],
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { senretsu },
    rules: {
      "senretsu/layers": "error",
      "senretsu/game-homes": "error",
      "senretsu/file-purpose": "error",
      "senretsu/no-bare-rule-number": "error",
      "no-restricted-globals": ["error", ...GONE_GLOBALS],
      "no-restricted-properties": [
        "error",
        { object: "Reflect", message: "Give the data a type, and read its field." },
      ],
      "no-restricted-syntax": ["error", ...BANNED_EVERYWHERE, ...BANNED_IN_SOURCE],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
    },
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "Date", "Intl"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }, { object: "Reflect" }],
    },
  },
  {
    files: ["practice/**/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/src/**"], message: "The practice table loads only the built system." }] },
      ],
    },
  },
);
