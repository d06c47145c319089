// The wording of the search.

export const labels = {
  nodes: { de: "Knoten", en: "nodes" },
  cutoffs: { de: "Schnitte", en: "cut-offs" },
  saved: { de: "weniger als Minimax", en: "fewer than minimax" },
  line: { de: "Nach", en: "After" },
  alpha: "α",
  beta: "β",
  value: { de: "Wert", en: "Value" },
  spared: { de: "Gespart", en: "Saved" },
};

export const texts = {
  black: { de: "Schwarz", en: "Black" },
  white: { de: "Weiß", en: "White" },
  root: { de: "Wurzel", en: "root" },
  tree: {
    de: "Je höher der Wert, desto besser für {side}",
    en: "The higher the value, the better for {side}",
  },
  start: {
    de: "Welcher Zug ist der beste? Die Suche geht in die Tiefe und lässt aus, was nichts mehr ändern kann.",
    en: "Which move is best? The search goes depth first and leaves out what can no longer matter.",
  },
  "start.root": {
    de: "{side} sucht den höchsten Wert. α ist, was {side} sicher hat; β ist, was der Gegner höchstens zulässt.",
    en: "{side} seeks the highest value. α is what {side} is sure of; β is the most that the opponent allows.",
  },
  "enter.max": {
    de: "Nach {move} sucht {side} den höchsten Wert zwischen α = {alpha} und β = {beta}.",
    en: "After {move}, {side} seeks the highest value between α = {alpha} and β = {beta}.",
  },
  "enter.min": {
    de: "Nach {move} sucht {side} den niedrigsten Wert zwischen α = {alpha} und β = {beta}.",
    en: "After {move}, {side} seeks the lowest value between α = {alpha} and β = {beta}.",
  },
  "leaf.quiet": {
    de: "Nach {move} ist die Suchtiefe erreicht. Die Stellung ist {score} wert.",
    en: "After {move} the search is at its full depth. The position is worth {score}.",
  },
  "leaf.capture": {
    de: "Nach {move} kann {side} schlagen. Die Bewertung spielt das noch aus und ergibt {score}.",
    en: "After {move}, {side} can capture. The evaluation plays that out and gives {score}.",
  },
  "leaf.over": {
    de: "Nach {move} kann {side} nicht mehr ziehen und hat verloren. Das zählt {score}.",
    en: "After {move}, {side} cannot move and has lost. That counts {score}.",
  },
  "max.yes": {
    de: "{move} bringt {score}, mehr als {side} bisher sicher hatte: α steigt.",
    en: "{move} gives {score}, more than {side} was sure of: α rises.",
  },
  "max.no": {
    de: "{move} bringt höchstens {score}, also nicht mehr als α = {alpha}.",
    en: "{move} gives {score} at most, which is no more than α = {alpha}.",
  },
  "min.yes": {
    de: "Mit {move} drückt {side} den Wert auf {score}: β sinkt.",
    en: "With {move}, {side} holds the value down to {score}: β falls.",
  },
  "min.no": {
    de: "{move} ergibt mindestens {score}, also nicht weniger als β = {beta}.",
    en: "{move} gives {score} at least, which is no less than β = {beta}.",
  },
  cut: {
    de: "Schnitt: α = {alpha} ≥ β = {beta}. Der Gegner meidet diese Stellung. Gesparte Knoten: {saved}.",
    en: "Cut-off: α = {alpha} ≥ β = {beta}. The opponent will avoid this position. Nodes saved: {saved}.",
  },
  ask: { de: "Wie geht es in dieser Stellung weiter?", en: "What happens next in this position?" },
  "ask.on": { de: "Der nächste Zug wird geprüft.", en: "The next move is tried." },
  "ask.cut": { de: "Der Rest wird abgeschnitten.", en: "The rest is cut off." },
  done: {
    de: "Der beste Zug ist {result}. Besuchte Stellungen: {nodes}; Minimax bräuchte für dasselbe Ergebnis {saved} mehr.",
    en: "The best move is {result}. Positions visited: {nodes}; minimax would need {saved} more for the same result.",
  },
};
