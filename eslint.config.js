import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const WEB = "src/playhall/web";

/** The browser's folders, lowest first. Each may import only those before it. */
const LAYERS = [
  "device",
  "hall",
  "text",
  "dom",
  "forms",
  "install",
  "boards",
  "rules",
  "setup",
  "sign-in",
  "ratings",
  "social",
  "tournaments",
  "classes",
  "news",
  "analysis",
  "pages",
  "shell",
];

/** What one of the browsers in package.json lacks, and the plugins cannot see, as they do not know an object's type. */
const TOO_NEW = [
  "MemberExpression[property.name=/^aria[A-Z]/]",
  "AssignmentExpression > MemberExpression.left[property.name=/^(role|inert|popover)$/]",
  "MemberExpression[property.name=/^(requestSubmit|checkVisibility|showPicker|(show|hide|toggle)Popover)$/]",
  "MemberExpression[property.name=/^(attachInternals|adoptedStyleSheets|startViewTransition)$/]",
  "MemberExpression[object.name='AbortSignal'][property.name=/^(any|timeout)$/]",
  "MemberExpression[object.name='Intl'][property.name=/^(Segmenter|DurationFormat)$/]",
  "CallExpression[callee.property.name=/^(toSorted|toReversed|toSpliced|with)$/]",
  "CallExpression[callee.object.callee.property.name=/^(keys|values|entries)$/][callee.object.arguments.length=0]",
  "Literal[value=/:has\\(/]",
].map((selector) => ({ selector, message: "Safari 15.4, Chrome 109 or Firefox 115 lacks this." }));

/** Forbids a layer's files, at this depth inside it, to climb out to anything but a lower layer or the emitter. */
function layerRule(layer, depth) {
  const lower = LAYERS.slice(0, LAYERS.indexOf(layer));
  const allowed = ["emitter.js", ...lower.map((folder) => `${folder}/`)];
  const regex = `^(\\.\\./){${depth + 1}}(?!${allowed.join("|")})`;
  const message = `${layer}/ may import only ${allowed.join(", ")}. Move what is shared down.`;
  return {
    files: [`${WEB}/${layer}/${"*/".repeat(depth)}*.js`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

export default [
  { ignores: ["**/.*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Build elements with h(), so that text stays text." })),
        { object: "crypto", property: "randomUUID", message: "It does not exist over plain http." },
      ],
    },
  },
  ...LAYERS.flatMap((layer) => [0, 1, 2].map((depth) => layerRule(layer, depth))),
  {
    files: [`${WEB}/**`],
    ignores: [`${WEB}/hall/http.js`, `${WEB}/service-worker.js`],
    rules: {
      "no-restricted-globals": [
        "error",
        { globals: [{ name: "fetch", message: "Use hall/http.js." }], checkGlobalObject: true },
      ],
    },
  },
  { ...compat.configs["flat/recommended"], files: [`${WEB}/**/*.js`] },
  { ...esX.configs["flat/restrict-to-es2022"], files: [`${WEB}/**/*.js`] },
  {
    files: [`${WEB}/**/*.js`],
    rules: {
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-syntax": ["error", ...TOO_NEW],
    },
  },
  {
    files: [`${WEB}/browser-check.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["bench/**", "tests/**"], languageOptions: { globals: globals.node } },
];
