// What the calculator says.

export const texts = {
  operator: { de: "Operator", en: "Operator" },
  bitsOf: { de: "Bits von {name}", en: "Bits of {name}" },
  bit: { de: "Bit {place} von {name}: {digit}", en: "Bit {place} of {name}: {digit}" },
  result: { de: "Ergebnis", en: "Result" },
  word: { de: "Wort", en: "Word" },
  decimal: { de: "dezimal", en: "decimal" },
  hex: { de: "hexadezimal", en: "hexadecimal" },
  hint: {
    de: "Klicken Sie auf ein Bit, oder tippen Sie etwa -7, 0x2A, 0b110 oder 2**31.",
    en: "Click a bit, or type something like -7, 0x2A, 0b110 or 2**31.",
  },
  invalid: {
    de: "{name} muss eine ganze Zahl unter 2**53 sein, etwa -7, 0x2A, 0b110 oder 2**31.",
    en: "{name} must be a whole number below 2**53, such as -7, 0x2A, 0b110 or 2**31.",
  },
  cut: {
    de: "In 32 Bit wird aus {typed} die Zahl {word}.",
    en: "In 32 bits, {typed} becomes {word}.",
  },
  wrapped: {
    de: "Von der Weite zählen nur die untersten fünf Bit: Aus {b} wird {distance}.",
    en: "Only the lowest five bits of the distance count: {b} becomes {distance}.",
  },
  negative: {
    de: "Bit 31 ist gesetzt und zählt negativ.",
    en: "Bit 31 is set, and counts as negative.",
  },
};

/** @type {Record<string, import("../../types").Text>} */
export const meanings = {
  "&": {
    de: "Und: Ein Bit wird 1, wo a und b beide eine 1 haben.",
    en: "And: a bit becomes 1 where both a and b have a 1.",
  },
  "|": {
    de: "Oder: Ein Bit wird 1, wo a oder b eine 1 hat, oder beide.",
    en: "Or: a bit becomes 1 where a or b has a 1, or both.",
  },
  "^": {
    de: "Exklusives Oder: Ein Bit wird 1, wo sich a und b unterscheiden.",
    en: "Exclusive or: a bit becomes 1 where a and b differ.",
  },
  "~": { de: "Nicht: Jedes Bit von a kippt.", en: "Not: every bit of a flips." },
  "<<": {
    de: "Nach links schieben: Von rechts rücken Nullen nach.",
    en: "Shift left: zeros come in from the right.",
  },
  ">>": {
    de: "Nach rechts schieben: Von links rücken Kopien von Bit 31 nach.",
    en: "Shift right: copies of bit 31 come in from the left.",
  },
  ">>>": {
    de: "Ohne Vorzeichen nach rechts schieben: Von links rücken Nullen nach.",
    en: "Unsigned shift right: zeros come in from the left.",
  },
};
