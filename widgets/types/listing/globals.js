// Which global variables and static fields are in view. Those that a run does not use stay out.

/** @import { Frame } from "./recording" */
/** @import { Run } from "./run.js" */

export class Globals {
  /** @param {Run} run */
  constructor({ recording, call, moments }) {
    this.file = recording.file;
    /** @type {Map<string, Set<string>>} For each function, the names of all its variables. */
    this.locals = new Map();
    for (const { stack = [] } of call.snapshots) {
      for (const { name, vars } of stack) {
        const names = this.locals.get(name) ?? new Set();
        this.locals.set(name, names);
        for (const variable in vars) names.add(variable);
      }
    }

    /** @type {Map<number | null, {owner: string, calls: boolean}>} The lines that have run. */
    const lines = new Map();
    for (const { kind, line, after } of moments) {
      const owner = after.stack.at(kind === "call" ? -2 : -1)?.name;
      if (owner && (kind === "call" || !lines.has(line)))
        lines.set(line, { owner, calls: kind === "call" });
    }
    /** The names that the author asks for, or that a function uses beside its own variables. */
    this.inFunctions = new Set(recording.show?.flatMap(({ text }) => text.split(".")));
    /** @type {Set<string>} The names that a script sets on one line, and then leaves alone. */
    this.idle = new Set();
    const seen = new Set();
    for (const [line, { owner, calls }] of lines) {
      const chains = recording.outline.statements[line ?? 0]?.names ?? [];
      const outer = chains.filter((chain) => !this.locals.get(owner)?.has(chain.split(".")[0]));
      for (const name of new Set(outer.flatMap((chain) => chain.split(".")))) {
        if (owner !== this.file) this.inFunctions.add(name);
        // In a script without functions, a variable may be there only to be looked at.
        const isData = this.locals.size > 1 || /^[A-Z_\d]{2,}$/.test(name);
        if (isData && !calls && !seen.has(name)) this.idle.add(name);
        else this.idle.delete(name);
        seen.add(name);
      }
    }
  }

  /** @type {(frame: Frame | undefined, name: string) => boolean} */
  isInView(frame, name) {
    const isUsed = this.inFunctions.has(name.slice(name.lastIndexOf(".") + 1));
    if (frame?.name === this.file) return isUsed || !this.idle.has(name);
    return isUsed && !(frame && this.locals.get(frame.name)?.has(name));
  }
}
