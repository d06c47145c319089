// A small course with the main paths, and the policy that the manual gives for it.

import fs from "node:fs";
import path from "node:path";
import { host } from "./static-site.js";
import { repository, scratch } from "./support.js";

const manual = fs.readFileSync(path.join(repository, "docs/publishing.md"), "utf8");
export const [DOCUMENTED_POLICY] = manual.match(/^default-src .*$/m);

const article = (title, tags, text) => `---\ntitle: ${title}\ntags: [${tags}]\n---\n\n${text}\n`;
const widget = (block) => `\`\`\`widget\n${block}\n\`\`\``;

export const hostSmallCourse = () =>
  host(
    scratch({
      "kreide.yaml": "title: Course\nlanguage: en\nlanguages: [en, de]\n",
      "content/sorting.md": article(
        "Sorting",
        "order, basics",
        widget("type: insertion-sort\ninput: 5 3 8 1"),
      ),
      "content/talk.md": `---\ntitle: Talk\nslides: true\n---\n${widget("type: insertion-sort\ninput: 1 2")}\n\n## Many\n\n${"- item\n".repeat(15)}`,
      "content/sorting.de.md": article("Sortieren", "Ordnung", "Einfügen."),
      "content/checkers.md": article("Checkers", "basics", widget("type: checkers")),
      "content/guessing.md": article("Guessing", "", widget("type: number-guess")),
      "content/maths.md": article(
        "Fractions",
        "",
        "A quotient:\n\n$$\\left(\\frac{n^2}{\\sqrt{k}}\\right)$$",
      ),
    }),
  );
