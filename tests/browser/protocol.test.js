// The client's state machine: its runs, its C listing and its widget.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { PLACES, RULES, ruleFor } from "../../widgets/types/protocol/machine.js";
import { assertStandards, widgetFile } from "./standards.js";
import { kreide, newPage, repository, scratch } from "./support.js";

const trace = (input) =>
  JSON.parse(kreide(["trace", "protocol", "--input", input, "--format", "json"]));

test("the good run is the dialogue of the lab", () => {
  const { rows, result, counters } = trace("good");
  assert.deepEqual(
    rows.map(({ server, client, state }) => [server, client, state]),
    [
      ["+ MNM Gameserver v1.0 accepting connections", "VERSION 1.0", "VERSION"],
      ["+ Client version accepted", "ID 0123456789abc", "GAME"],
      ["+ PLAYING Dame", "", "NAME"],
      ["+ Demo", "PLAYER", "PLAYERS"],
      ["+ YOU 0 White", "", "PLAYERS"],
      ["+ TOTAL 2", "", "PLAYERS"],
      ["+ 1 Black", "", "PLAYERS"],
      ["+ ENDPLAYERS", "", "IDLE"],
      ["+ WAIT", "OKWAIT", "IDLE"],
      ["+ MOVE 3000", "", "BOARD"],
      ["+ <board>", "THINKING", "THINKING"],
      ["+ OKTHINK", "PLAY A3:B4", "MOVED"],
      ["+ MOVEOK", "", "IDLE"],
      ["+ STATUS piece lost", "", "IDLE"],
      ["+ GAMEOVER", "", "OVER"],
      ["+ QUIT", "", "DONE"],
    ],
  );
  assert.deepEqual([result, counters], ["DONE", { received: 16, sent: 6 }]);
});

test("an error or an unexpected line ends the dialogue", () => {
  for (const [input, received] of [
    ["error", 13],
    ["version", 2],
    ["+ MNM; + Client; + PLAYING Reversi; + Demo", 3],
  ]) {
    const { result, counters } = trace(input);
    assert.deepEqual([result, counters.received], ["FAILED", received]);
  }
  assert.throws(() => trace("bad"), /Expected good, error, version/);
  assert.throws(() => trace("+ WAIT;".repeat(101)), /At most 100 lines/);
});

test("each sentence follows from the lines", () => {
  const said = (lines) => {
    const words = ["trace", "protocol", "--input", lines, "--lang", "en", "--format", "json"];
    return JSON.parse(kreide(words)).steps.findLast(({ kind }) => kind === "receive").text;
  };
  const game = "+ MNM; + Client; + PLAYING";
  for (const [lines, sentence] of [
    ["+ MNM Gameserver", /states no version/],
    ["+ MNM v1.7; + Client version accepted", /match: server 1.7, client 1.0/],
    ["+ MNM v2.0; + Client version accepted", /differ: server 2.0, client 1.0/],
    ["+ MNM 10.1; + Client version accepted", /differ: server 10.1, client 1.0/],
    ["+ MNM; + Client version accepted", /^The server reports no error/],
    [`${game} Dame`, /here is Dame\.$/],
    [`${game} Damenschach`, /here is Damenschach, which the client cannot play/],
    [`${game} Dame; + {state}`, /called “{state}”/],
    [`${game} Dame; + Demo; + YOU 1 Black`, /number 1 and the colour Black/],
    [`${game} Dame; + Demo; + hello`, /lets any line with a plus pass/],
    [`${game} Dame; + Demo; + ENDPLAYERS; + MOVE 50`, /has 50 ms/],
    [`${game} Dame; + Demo; + ENDPLAYERS; + WAITING`, /IDLE does not provide/],
  ]) {
    assert.match(said(lines), sentence);
  }
});

test("lines are read as people paste them", () => {
  for (const typed of [
    "+ MNM a; b\r\n\r\n+ Client\r\n",
    "+ MNM a; b;\n+ Client;",
    "S: + MNM a; b\nC: VERSION 1.0\nS: + Client",
  ]) {
    assert.deepEqual(trace(typed).input, ["+ MNM a; b", "+ Client"]);
  }
  assert.throws(() => trace("+ MNM\nQUIT"), /“QUIT” is no line from the server/);
});

test("the C listing, compiled, does the same for every state and line", () => {
  const states = PLACES.flat();
  const starts = RULES.flatMap(([, , start]) => [start.trim(), `${start}x`, `${start} x`]);
  const lines = [...starts.filter((line) => line !== "+"), "- Error", "WAIT"];
  const program = `#include <stdio.h>
    #include <string.h>
    typedef enum { ${states} } State;
    typedef struct { State state; const char *start, *answer; State next; } Rule;
    #define RULE_COUNT (int) (sizeof rules / sizeof *rules)
    int fits(Rule r, State s, char *line) {
      size_t n = strlen(r.start);
      return r.state == s && !strncmp(line, r.start, n) && (line[n - 1] == ' ' || line[n] <= ' ');
    }
    State follow(Rule r) { printf("%s", r.answer ? r.answer : ""); return r.next; }
    #include "listing.c"
    int main(int count, char **lines) {
      for (int state = 0; state < ${states.length}; state++)
        for (int k = 1; k < count; k++) printf(" %d\\n", receive(state, lines[k]));
    }`;
  const cwd = scratch({ "main.c": program });
  const folder = path.join(repository, "widgets/types/protocol");
  execFileSync(process.env.CC ?? "cc", ["-I", folder, "main.c", "-o", "client"], { cwd });
  const expected = states.flatMap((state) =>
    lines.map((line) => {
      const [, , , answer, next] = ruleFor(state, line);
      return `${answer.split(" ")[0]} ${states.indexOf(next)}\n`;
    }),
  );
  const printed = execFileSync(path.join(cwd, "client"), lines, { encoding: "utf8" });
  assert.equal(printed, expected.join(""));
});

test("the reader steps through both runs, and through lines of their own", async (t) => {
  const page = await newPage(t);
  await page.goto(widgetFile(["protocol"]));
  const state = page.locator(".dialogue .focus > text").first();
  const bubbles = page.locator(".dialogue :is(.heard, .answer, .alarm)");
  const slider = page.getByRole("slider");
  async function toEnd(steps) {
    await slider.and(page.locator(`[max="${steps}"]`)).fill(`${steps}`);
  }

  await slider.fill("2");
  assert.equal(await state.textContent(), "VERSION");
  assert.equal(await bubbles.last().textContent(), "VERSION 1.0");
  assert.match(await page.locator(".app .l[aria-current]").textContent(), /GREETING/);
  await toEnd(33);
  assert.equal(await state.textContent(), "DONE");

  await page.getByLabel("Arrangement").selectOption("error");
  await toEnd(27);
  assert.equal(await state.textContent(), "FAILED");
  assert.equal(await page.locator(".dialogue .alarm").textContent(), "- Target occupied");

  const field = page.locator("textarea[name=input]");
  assert.equal((await field.inputValue()).split("\n").length, 13);
  await field.fill("+ MNM </script>");
  await field.press("Enter");
  await field.pressSequentially("+ QUIT");
  await field.press("Control+Enter");
  await toEnd(5);
  assert.deepEqual(await bubbles.allTextContents(), ["+ MNM </script>", "VERSION 1.0", "+ QUIT"]);
});

test("protocol meets the standards", (t) => assertStandards(t, { words: ["protocol"] }));
