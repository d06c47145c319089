// JSON that keeps what plain JSON loses: infinity, NaN, BigInts, and what maps and sets hold.

/** The only key of an object that stands for such a number. */
const NUMBER = "\0";

/** @type {(key: string, value: any) => any} */
function kept(_, value) {
  if (typeof value === "object") {
    if (value instanceof Map) return Object.fromEntries(value);
    return value?.[Symbol.iterator] && !Array.isArray(value) ? [...value] : value;
  }
  const isLost = typeof value === "number" ? !isFinite(value) : typeof value === "bigint";
  return isLost ? { [NUMBER]: `${value}` } : value;
}

/** @type {(key: string, value: any) => any} */
function restored(_, value) {
  const text = value?.[NUMBER];
  return text ? (/\d/.test(text) ? BigInt(text) : +text) : value;
}

/** @type {(value: unknown) => string} */
export const toJson = (value) => JSON.stringify(value, kept) ?? "null";

/** @type {(json: string) => any} */
export const fromJson = (json) => JSON.parse(json, json.includes("\\u0000") ? restored : undefined);
