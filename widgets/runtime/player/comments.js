// Finds a listing's long comments, of which a folded listing shows one line each.

const MIN_FOLDED_LINES = 3;

/** Whether all text of a line is in tokens of this class. @type {(line: Element, token: string) => boolean} */
function isAll(line, token) {
  const inside = [...line.querySelectorAll(token)].map((span) => span.textContent).join("");
  return inside.trim() === line.textContent?.trim();
}

/**
 * Marks the first line with words of each long comment or docstring as its gist, and the others as its rest.
 * @param {Element[]} lines
 */
export function markComments(lines) {
  for (let start = 0, end = 0; start < lines.length; start = Math.max(end, start + 1)) {
    if (!lines[start].textContent?.trim()) continue;
    const token = /^\s*r?("""|''')/.test(lines[start].textContent ?? "") ? ".s, .c" : ".c";
    end = start;
    while (end < lines.length && isAll(lines[end], token)) end++;
    while (end > start && !lines[end - 1].textContent?.trim()) end--;
    const comment = lines.slice(start, end);
    if (comment.length < MIN_FOLDED_LINES) continue;
    const gist = comment.find((line) => /\p{L}/u.test(line.textContent ?? "")) ?? comment[0];
    for (const line of comment) line.classList.add(line === gist ? "gist" : "rest");
  }
}
