// What an article needs in the Hugo project under another theme.

import { setUpTabs } from "./site/tabs.js";

// A list page may load this with each summary.
if (!document.querySelector(".code[role=tabpanel]")) setUpTabs();
