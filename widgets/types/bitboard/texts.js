// The wording of the bitboard widget.

export const TEXTS = {
  black: { de: "Schwarz", en: "Black" },
  white: { de: "Weiß", en: "White" },
  board: { de: "Brett", en: "Board" },
  bits: { de: "Wort, Bit 31 zuerst", en: "Word, bit 31 first" },
  square: { de: "Bit {k}, x = {x}, y = {y}", en: "Bit {k}, x = {x}, y = {y}" },
  bit: { de: "Bit {k}: {digit}", en: "Bit {k}: {digit}" },
  side: { de: "Wort von", en: "Word of" },
  hex: { de: "Hexadezimal", en: "Hexadecimal" },
  badHex: { de: "Bis zu acht Ziffern 0–9 und A–F.", en: "Up to eight digits 0–9 and A–F." },
  help: {
    de: "Ein Klick auf Feld oder Bit schaltet es um.",
    en: "Click a square or a bit to switch it.",
  },
  formulas: {
    de: "Bit {k} ist das Feld x = {x}, y = {y}",
    en: "Bit {k} is the square x = {x}, y = {y}",
  },
  walk: { de: "Erst maskieren, dann rotieren", en: "Mask first, then rotate" },
  direction: { de: "Richtung", en: "Direction" },
  kind: { de: "Zugart", en: "Kind of move" },
  step: { de: "Schritt", en: "Step" },
  jump: { de: "Sprung", en: "Jump" },
  back: { de: "Zurück", en: "Back" },
  next: { de: "Weiter", en: "Next" },
  diagram: {
    de: "Das Brett mit der Bitnummer jedes Feldes",
    en: "The board with the bit of each square",
  },
  stepMask: { de: "Schrittmaske", en: "Step mask" },
  jumpMask: { de: "Sprungmaske", en: "Jump mask" },
};

/** @type {Record<string, { de: string, en: string, arrow: string }>} */
export const DIRECTIONS = {
  "up-left": { de: "links oben", en: "up-left", arrow: "↖︎" },
  "up-right": { de: "rechts oben", en: "up-right", arrow: "↗︎" },
  "down-left": { de: "links unten", en: "down-left", arrow: "↙︎" },
  "down-right": { de: "rechts unten", en: "down-right", arrow: "↘︎" },
};
