import { count, row, say, step } from "kreide";
import { dialogue } from "kreide/dialogue";
import { PLACES, RULES, ruleFor } from "./machine.js";

export { inputKind } from "./input.js";
export const title = { de: "Server und Client", en: "Server and client" };
export const example = "good";
export const counters = ["received", "sent"];
export const labels = {
  received: { de: "Zeilen empfangen", en: "Lines received" },
  sent: { de: "Zeilen gesendet", en: "Lines sent" },
  server: "Server",
  client: "Client",
  state: { de: "Zustand", en: "State" },
};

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
    const text = `${answer && say("answer", { answer })}${say(change, { next })}`;
    const ask = { text: say("question"), view: talk.name, answer: [next] };
    step({ line: rule.split(".")[0], text, ask });
    row({ server: line, client: answer, state: next });
    state = next;
  }
  return state;
}

export const texts = {
  start: {
    de: "Die Verbindung steht. Der Server spricht zuerst.",
    en: "The connection is open. The server speaks first.",
  },
  greeting: { de: "Der Server nennt seine Version.", en: "The server states its version." },
  version: { de: "Die Hauptversionen passen zusammen.", en: "The major versions match." },
  game: { de: "In dieser Partie wird Dame gespielt.", en: "This is a game of checkers." },
  name: { de: "So heißt die Partie.", en: "This is the name of the game." },
  player: { de: "Der Client erfährt, wer mitspielt.", en: "The client learns who is playing." },
  ready: { de: "Der Prolog ist zu Ende.", en: "The prologue is over." },
  wait: { de: "Der Client soll warten.", en: "The client is to wait." },
  status: { de: "Eine Nachricht vom Brett.", en: "News from the board." },
  move: {
    de: "Der Client ist am Zug, die Uhr läuft.",
    en: "It is the client's turn, on the clock.",
  },
  board: {
    de: "Diese Zeile steht für das ganze Brett.",
    en: "This line stands for the whole board.",
  },
  think: { de: "Der Server wartet auf den Zug.", en: "The server waits for the move." },
  moved: { de: "Der Zug ist angenommen.", en: "The move is accepted." },
  over: { de: "Irgendwann ist die Partie entschieden.", en: "In the end the game is decided." },
  quit: { de: "Der Server verabschiedet sich.", en: "The server says goodbye." },
  fail: {
    de: "Ein Minus: Der Server meldet einen Fehler.",
    en: "A minus: the server reports an error.",
  },
  "fail.unexpected": {
    de: "Diese Zeile ist in {state} nicht vorgesehen.",
    en: "{state} does not provide for this line.",
  },
  answer: { de: "Die Antwort lautet {answer}. ", en: "The answer is {answer}. " },
  go: { de: "Der Client wechselt nach {next}.", en: "The client goes to {next}." },
  stay: { de: "Der Client bleibt in {next}.", en: "The client stays in {next}." },
  stop: {
    de: "Keine Regel passt: Der Client räumt auf und bricht ab.",
    en: "No rule fits: the client cleans up and gives up.",
  },
  done: {
    de: "Das Gespräch endet im Zustand {result}.",
    en: "The dialogue ends in state {result}.",
  },
  question: {
    de: "In welchem Zustand ist der Client nach dieser Zeile?",
    en: "Which state is the client in after this line?",
  },
  anywhere: { de: "von überall", en: "from any state" },
};
