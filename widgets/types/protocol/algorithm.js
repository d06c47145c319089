import { catalogue, count, row, say, step } from "kreide";
import { dialogue } from "kreide/dialogue";
import { PLACES, RULES, ruleFor } from "./machine.js";
import { meaningOf } from "./meaning.js";

export { inputKind } from "./input.js";
export const { title, labels, texts } = catalogue("types.protocol");
export const example = "good";
export const counters = ["received", "sent"];

/** @param {string[]} lines What the server says. */
export function run(lines) {
  let state = "GREETING";
  const talk = dialogue({
    speakers: ["Server", "Client"],
    places: PLACES,
    arrows: RULES.map(([, from, , , to]) => [from, to]),
    notes: { FAILED: say("anywhere") },
    state,
  });
  for (const [k, line] of lines.entries()) {
    if (state === "DONE" || state === "FAILED") break;
    const [rule, , , answer, next] = ruleFor(state, line);
    count("received");
    talk.hear(line, line.startsWith("-"));
    const [sentence, quoted] = meaningOf(lines.slice(0, k + 1), rule, state);
    step({ kind: "receive", line: "receive", text: sentence }, quoted);

    if (answer) {
      count("sent");
      talk.answer(answer);
    }
    talk.enter(next);
    const change = next === "FAILED" ? "stop" : next === state ? "stay" : "go";
    const text = `${answer && say("answer", { answer })} ${say(change, { next })}`.trim();
    const ask = { text: say("question"), view: talk.name, answer: [next] };
    step({ line: rule.split(".")[0], text, ask });
    row({ server: line, client: answer, state: next });
    state = next;
  }
  return state;
}
