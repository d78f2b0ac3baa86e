import stylelint from "stylelint";

/** Features that some browser in package.json lacks in part, though not in a part that the style sheets use. */
const PARTLY_SUPPORTED = [
  "css-clip-path",
  "css-display-contents",
  "css-masks",
  "css-overflow",
  "css-page-break",
  "css-text-indent",
  "intrinsic-width",
  "multicolumn",
  "text-decoration",
];

/** Features whose absence does no harm, such as cursors on a touch screen. */
const OPTIONAL = [
  "css-resize",
  "css-scrollbar",
  "css-touch-action",
  "css3-cursors",
  "css3-cursors-grab",
  "extended-system-fonts",
];

/** Safari 15.4 drops a media query that has `or`, or `not` before a bracket. Commas and `not all and` do the same. */
const oldMediaQueries = stylelint.createPlugin("playhall/old-media-queries", () => (root, result) => {
  root.walkAtRules("media", (node) => {
    if (!/\b(not|or) \(/.test(node.params)) return;
    const message = 'Use commas and "not all and", which Safari 15.4 knows.';
    stylelint.utils.report({ ruleName: "playhall/old-media-queries", result, node, message });
  });
});

export default {
  plugins: ["stylelint-no-unsupported-browser-features", oldMediaQueries],
  rules: {
    "playhall/old-media-queries": true,
    "plugin/no-unsupported-browser-features": [true, { ignore: [...PARTLY_SUPPORTED, ...OPTIONAL] }],
    // The plugin does not know these.
    "function-disallowed-list": ["light-dark", "color-mix", "round", "mod", "rem", "pow", "sqrt", "linear"],
    "unit-disallowed-list": ["lh", "rlh", "cap"],
    "property-disallowed-list": ["/^container/"],
    "at-rule-allowed-list": ["import", "keyframes", "media", "supports"],
    "selector-pseudo-class-disallowed-list": ["modal", "open", "popover-open", "user-invalid", "user-valid"],
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"] },
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
  },
};
