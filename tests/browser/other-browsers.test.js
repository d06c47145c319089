// The main paths in Firefox and WebKit, under the Content-Security-Policy of the manual.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOCUMENTED_POLICY, hostSmallCourse } from "./small-course.js";
import { firefox, until, webkit } from "./webdriver.js";

const [ENTER, RIGHT] = ["\uE007", "\uE014"];
/** A driver that never answers must not hold up the whole run. */
const HANG_MS = 240_000;
const site = await hostSmallCourse();

/** What a reader does, in WebDriver's commands. */
function readerWith(send) {
  const run = (code, ...args) =>
    send("ExecuteScript", { script: `return (${code})(...arguments)`, args });
  const find = (value) => until(value, () => send("FindElement", { using: "css selector", value }));
  const act = async (name, selector, more) =>
    send(name, { id: Object.values(await find(selector))[0], ...more });
  const leaveWidget = () => send("SwitchToFrame", { id: null });
  return {
    run,
    find,
    leaveWidget,
    click: (selector) => act("ElementClick", selector),
    clear: (selector) => act("ElementClear", selector),
    type: (selector, text) => act("ElementSendKeys", selector, { text }),
    /** Waits until this can be read on the screen. */
    sees: (selector, text) =>
      until(`"${text}" in ${selector}`, () =>
        run(
          (one, part) =>
            document.querySelector(one).checkVisibility() &&
            document.querySelector(one).innerText.includes(part),
          selector,
          text,
        ),
      ),
    /** The window is tall, as Firefox's driver can miss a target that it must scroll an article to. */
    async open(address, { policy = DOCUMENTED_POLICY, height = 1000 } = {}) {
      site.headers["content-security-policy"] = policy;
      await leaveWidget();
      await send("SetWindowRect", { width: 1100, height });
      await send("Navigate", { url: site.url + address });
    },
    async enterWidget() {
      // The article has fitted the frame once the widget runs.
      await send("SwitchToFrame", { id: await find("iframe[style*=height]") });
      await find("html.hosted");
    },
  };
}

const PATHS = {
  async "a widget fits its frame, steps, and records the reader's input"(reader) {
    await reader.open("sorting/");
    await reader.enterWidget();
    await until("a fitted frame", () =>
      reader.run(() => Math.abs(document.documentElement.offsetHeight - innerHeight) <= 1),
    );
    await reader.click(".transport .primary");
    await reader.sees(".sentence", "3");
    await reader.type(".transport .primary", RIGHT);
    await reader.sees(".counters", "2 /");
    await reader.clear("[name=input]");
    await reader.type("[name=input]", `9 8 7${ENTER}`);
    await reader.find('svg[aria-label="Array: 9, 8, 7"]');
  },

  async "a deck splits a list, and goes through a widget to the next slide"(reader) {
    await reader.open("talk/slides/#2");
    await reader.find('[data-name="many/2"]');
    await reader.find(".current .projected");
    await until("the slide after the widget", async () => {
      await reader.type(".bar .on", ENTER);
      return reader.run(() => !!document.querySelector(".current li"));
    });
    await reader.sees(".current", "item");
  },

  async "the checkers engine answers a move"(reader) {
    await reader.open("checkers/");
    await reader.enterWidget();
    for (const square of [11, 15]) await reader.click(`.squares [value="${square}"]`);
    await reader.find(".moves td:nth-child(3):not(:empty)");
    await reader.sees(".status", "Black to move");
  },

  async "an explanation scrolls the article"(reader) {
    await reader.open("guessing/", { height: 800 });
    await reader.enterWidget();
    await reader.click(".answers .primary");
    await reader.type(".answers .primary", "nynyny");
    await reader.click("[aria-expanded]");
    const bottom = await reader.run(
      () => document.querySelector(".working").getBoundingClientRect().bottom + scrollY,
    );
    await reader.leaveWidget();
    await until("the explanation in view", () =>
      reader.run(
        (y) => document.querySelector("iframe").getBoundingClientRect().top + y <= innerHeight + 1,
        bottom,
      ),
    );
  },

  async "search leads to a formula, which is set as a fraction"(reader) {
    await reader.open("");
    await reader.click(".find");
    await reader.type("[role=combobox]", `quotient${ENTER}`);
    await reader.find("mfrac");
    const boxOf = (part) =>
      reader.run((one) => document.querySelector(one).getBoundingClientRect().toJSON(), part);
    await until(
      "the font that stretches a bracket",
      async () => (await boxOf("mo")).height > 0.8 * (await boxOf("mfrac")).height,
    );
    const [above, below] = [
      await boxOf("mfrac > :first-child"),
      await boxOf("mfrac > :last-child"),
    ];
    assert.ok(above.height > 0 && above.bottom <= below.top + 1, "the fraction is not stacked");
  },

  async "a wrong address gets the 404 page of its language"(reader) {
    await reader.open("de/nichts/");
    await reader.sees("h1", "Seite nicht gefunden");
  },

  async "a stricter policy gets its reason"(reader) {
    await reader.open("sorting/", { policy: DOCUMENTED_POLICY.replace("blob:", "'none'") });
    await reader.enterWidget();
    await reader.click(".editor button:not([type=button])");
    await reader.sees(".editor [role=alert]", "Content-Security-Policy");
    await reader.open("checkers/", { policy: "default-src 'self'" });
    await reader.sees(".kreide-blocked", "Content-Security-Policy");
  },
};

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(name, { timeout: HANG_MS }, async (t) => {
    const send = await start(t);
    for (const [path, follow] of Object.entries(PATHS))
      await t.test(path, () => follow(readerWith(send)));
  });
}
