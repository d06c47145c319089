// What the game says.

export const texts = {
  think: {
    de: "Denken Sie sich eine Zahl von 0 bis 127.",
    en: "Think of a number from 0 to 127.",
  },
  ask: { de: "Steht Ihre Zahl in der Tabelle?", en: "Is your number in the table?" },
  round: { de: "Frage {round} von 7", en: "Question {round} of 7" },
  table: { de: "Tabelle zu Frage {round}", en: "Table for question {round}" },
  progress: { de: "Beantwortete Fragen", en: "Questions answered" },
  yes: { de: "Ja", en: "Yes" },
  no: { de: "Nein", en: "No" },
  finished: { de: "Sieben Antworten genügen.", en: "Seven answers are enough." },
  yours: { de: "Ihre Zahl", en: "Your number" },
  found: { de: "Ihre Zahl ist {number}.", en: "Your number is {number}." },
  restart: { de: "Neues Spiel", en: "New game" },
  how: { de: "Woher weiß es das?", en: "How did it know?" },
  working: { de: "Jede Antwort verrät ein Bit", en: "Each answer gives away one bit" },
  bit: { de: "Bit mit dem Wert {bit}: {digit}", en: "Bit worth {bit}: {digit}" },
  next: { de: "Nächstes Bit", en: "Next bit" },
  shownSet: {
    de: "Frage {round} zeigte alle Zahlen, in denen die {bit} steckt.",
    en: "Question {round} showed all numbers that have the {bit} in them.",
  },
  shownClear: {
    de: "Frage {round} zeigte alle Zahlen, in denen die {bit} nicht steckt.",
    en: "Question {round} showed all numbers that do not have the {bit} in them.",
  },
  added: {
    de: "Sie sagten {answer}, also zählt die {bit} mit.",
    en: "You said {answer}, so the {bit} is added.",
  },
  skipped: {
    de: "Sie sagten {answer}, also zählt die {bit} nicht mit.",
    en: "You said {answer}, so the {bit} is left out.",
  },
};
