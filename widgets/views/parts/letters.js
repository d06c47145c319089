// Measures and shortens text without cutting a character in two.

/** In characters, of which one may take two units of a string. @param {string} text */
export const lengthOf = (text) => (/[\ud800-\udfff]/.test(text) ? [...text].length : text.length);

/** @type {(text: string, room: number) => string} */
export function shorten(text, room) {
  if (text.length <= room || lengthOf(text) <= room) return text;
  return `${[...text.slice(0, 2 * room)].slice(0, room).join("").trimEnd()}…`;
}

/** @type {(letter: string) => string} A sign for white space, which would leave its box empty. */
export const visible = (letter) => letter.replace("\n", "↵").replace("\t", "⇥").replace(/\s/, "␣");
