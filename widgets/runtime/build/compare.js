// Compares and shows values the way that authors write them.

const MAX_SHOWN = 300;

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isMap = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/**
 * Whether a value is what the author stated. `ABC` and `1 2 3` stand for lists.
 * @param {any} stated
 * @param {any} actual
 * @returns {boolean}
 */
export function matches(stated, actual) {
  if (Array.isArray(actual)) {
    const list = Array.isArray(stated) ? stated : asList(stated, actual);
    return list?.length === actual.length && actual.every((item, k) => matches(list[k], item));
  }
  if (isMap(actual)) {
    const keys = Object.keys(actual);
    const sameSize = isMap(stated) && Object.keys(stated).length === keys.length;
    return sameSize && keys.every((key) => matches(stated[key], actual[key]));
  }
  return (stated === null || typeof stated !== "object") && sameText(stated, actual);
}

/**
 * The last line end of printed output does not count.
 * @type {(a: unknown, b: unknown) => boolean}
 */
const sameText = (a, b) => `${a}`.trimEnd() === `${b}`.trimEnd();

/** @type {(stated: unknown, like: unknown[]) => unknown[] | undefined} */
function asList(stated, like) {
  if (typeof stated === "object") return;
  const words = `${stated}`.match(/[^\s,]+/g) ?? [];
  const letters = words.length === 1 && like.length > 1 && typeof like[0] === "string";
  return letters ? [...`${stated}`] : words;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function show(value) {
  let text = `${value}`;
  if (Array.isArray(value)) text = `[${value.map(show).join(", ")}]`;
  else if (isMap(value)) {
    const entries = Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`);
    text = `{${entries.join(", ")}}`;
  }
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}
