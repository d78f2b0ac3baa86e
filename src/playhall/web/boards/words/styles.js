/** Links the duel's style sheets. With `@import`, axe would copy them inline, which the page's policy forbids. */
import { h } from "../../dom/build.js";

for (const name of ["words-tiles", "words-guessing", "words"])
  document.head.append(h("link", { rel: "stylesheet", href: `/static/css/${name}.css` }));
