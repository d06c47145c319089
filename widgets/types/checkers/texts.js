// The game's wording.

export const TEXTS = {
  black: { de: "Schwarz", en: "Black" },
  white: { de: "Weiß", en: "White" },
  kings: { de: "Damen", en: "Kings" },
  man: {
    black: { de: "schwarzer Stein", en: "black man" },
    white: { de: "weißer Stein", en: "white man" },
  },
  king: {
    black: { de: "schwarze Dame", en: "black king" },
    white: { de: "weiße Dame", en: "white king" },
  },

  board: {
    de: "Brett. Pfeiltasten wechseln das Feld, Enter wählt, Escape bricht ab.",
    en: "Board. Arrow keys change the square, Enter picks, Escape cancels.",
  },
  square: { de: "Feld {square}", en: "Square {square}" },
  empty: { de: "leer", en: "empty" },
  movable: { de: "kann ziehen", en: "can move" },
  target: { de: "mögliches Ziel", en: "possible target" },
  chosen: {
    de: "Von {square} geht es nach {targets}.",
    en: "From {square} you can go to {targets}.",
  },
  pickOwn: { de: "Zuerst einen markierten Stein wählen.", en: "Pick a marked piece first." },
  stuck: { de: "Dieser Stein kann nicht ziehen.", en: "This piece cannot move." },
  notThere: { de: "Dorthin kann der Stein nicht ziehen.", en: "The piece cannot move there." },
  mustCapture: { de: "Hier muss geschlagen werden.", en: "A capture must be made here." },
  jumpOn: { de: "Der Stein muss weiterspringen.", en: "The piece must jump on." },

  toMove: { de: "{side} ist am Zug", en: "{side} to move" },
  thinking: { de: "{side} denkt nach …", en: "{side} is thinking …" },
  won: { de: "{side} gewinnt", en: "{side} wins" },
  draw: { de: "Remis", en: "Draw" },
  youWon: { de: "Gewonnen, Glückwunsch!", en: "You have won, well done!" },
  youLost: { de: "Diese Partie geht an den Computer.", en: "You have lost this one." },
  noMove: { de: "{side} hat keinen Zug mehr.", en: "{side} has no move left." },
  repetition: {
    de: "Dieselbe Stellung zum dritten Mal.",
    en: "The same position for the third time.",
  },
  forty: {
    de: "Je 40 Züge ohne Schlag und ohne Zug eines Steins.",
    en: "40 moves each with no capture and no man's move.",
  },
  played: { de: "{side} zieht von {from} nach {to}.", en: "{side} moves from {from} to {to}." },
  captured: {
    de: "{side} springt von {from} nach {to} und schlägt {prey}.",
    en: "{side} jumps from {from} to {to} and takes {prey}.",
  },
  crowned: { de: "Eine neue Dame!", en: "A new king!" },
  again: { de: "Es folgt ein weiterer Zug.", en: "Another move follows." },
  begin: { de: "Einen Stein antippen oder ziehen.", en: "Tap or drag a piece." },
  seeking: { de: "Der Computer sucht einen Tipp …", en: "The computer is looking for a hint …" },
  advice: { de: "Tipp: {move}", en: "Hint: {move}" },
  broken: {
    de: "Dieser Browser kann die Engine nicht starten.",
    en: "This browser cannot start the engine.",
  },

  undo: { de: "Zurück", en: "Undo" },
  hint: { de: "Tipp", en: "Hint" },
  restart: { de: "Neu", en: "New game" },
  moves: { de: "Züge", en: "Moves" },
  number: { de: "Nr.", en: "No." },

  insight: { de: "Der letzte Zug des Computers", en: "The computer's last move" },
  depth: { de: "Halbzüge tief", en: "Depth in plies" },
  nodes: { de: "Knoten", en: "Nodes" },
  score: { de: "Wert in Steinen", en: "Score in men" },
  line: { de: "Erwartete Zugfolge", en: "Expected line" },
  winIn: { de: "Sieg in {end}", en: "win in {end}" },
  lossIn: { de: "Verlust in {end}", en: "loss in {end}" },
  words: { de: "Die Stellung als Bitboards", en: "The position as bitboards" },
};

/** @type {Record<string, { label: import("../../types").Text, choices: Record<string, import("../../types").Text> }>} */
export const SETTINGS = {
  play: {
    label: { de: "Ich spiele", en: "I play" },
    choices: { black: TEXTS.black, white: TEXTS.white, both: { de: "zu zweit", en: "a friend" } },
  },
  level: {
    label: { de: "Computer", en: "Computer" },
    choices: {
      1: { de: "Anfänger", en: "Beginner" },
      2: { de: "Leicht", en: "Easy" },
      3: { de: "Mittel", en: "Medium" },
      4: { de: "Stark", en: "Strong" },
    },
  },
  rules: {
    label: { de: "Regeln", en: "Rules" },
    choices: {
      english: { de: "Englisch", en: "English" },
      house: { de: "Hausregeln", en: "House rules" },
    },
  },
};
