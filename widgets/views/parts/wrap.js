// Spreads a row of places over as few lines as a width allows.

const MAX_PITCH = 48;

/**
 * @param {number} count
 * @param {number} least The width that a place needs.
 * @param {number} width The lines are centred in it.
 * @param {number} margin What stays free at both ends.
 */
export function wrap(count, least, width, margin) {
  const inner = width - 2 * margin;
  const lines = Math.ceil(count / (Math.floor(inner / least) || 1)) || 1;
  const across = Math.ceil(count / lines) || 1;
  const pitch = Math.max(least, Math.min(MAX_PITCH, Math.floor(inner / across)));
  return {
    lines,
    pitch,
    /** The middle of a place. @param {number} k */
    x: (k) => Math.round(width / 2 + ((k % across) - (across - 1) / 2) * pitch),
    /** @param {number} k */
    line: (k) => Math.floor(k / across),
  };
}
