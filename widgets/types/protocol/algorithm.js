import { catalogue, count, row, say, step } from "kreide";
import { dialogue } from "kreide/dialogue";
import { PLACES, RULES, ruleFor } from "./machine.js";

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
  for (const line of lines) {
    if (state === "DONE" || state === "FAILED") break;
    const [rule, , , answer, next] = ruleFor(state, line);
    count("received");
    talk.hear(line, line.startsWith("-"));
    step({ kind: "receive", line: "receive", text: rule }, { state });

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
