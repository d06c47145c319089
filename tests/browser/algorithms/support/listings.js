// Runs the listings that readers see: all in Java with one javac and one JVM, and each in Python.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { repository, scratch } from "../../support.js";

const QUICK_START = "-XX:TieredStopAtLevel=1";

const className = ({ type }) => type.replaceAll("-", "_");
const wordsOf = ({ listings }, one) => (listings.words?.(one) ?? one.input).map(String);
const run = (program, words, options) =>
  execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28, ...options });

export const fileOf = (type, file) =>
  fs.readFileSync(path.join(repository, "widgets/types", type, file), "utf8");

/** Takes away the indentation that a text has as part of a script. */
function dedented(text) {
  const indent = /^ *(?=\S)/m.exec(text)?.[0] ?? "";
  return text.replace(RegExp(`^${indent}`, "gm"), "");
}

/**
 * Puts each statement of `before` on a line of its own, ahead of the line with that name.
 * In Java, that line must stand in braces.
 */
function instrumented(spec, language, file) {
  const { before = {}, instrument = (text) => text } = spec.listings[language];
  const listing = Object.entries(before).reduce(
    (text, [name, statement]) => {
      const line = RegExp(`^( *).*@${name}(?![\\w-])`, "m");
      if (!line.test(text)) throw new Error(`${spec.type}/${file} has no line @${name}`);
      return text.replace(line, (whole, indent) => `${indent}${statement}\n${whole}`);
    },
    fileOf(spec.type, file),
  );
  return instrument(listing);
}

const javaClass = (spec) => `import java.util.*;
  class ${className(spec)} {
    ${instrumented(spec, "java", "Listing.java")}
    ${spec.listings.java.members ?? ""}
    static Object runCase(String[] words, int[] numbers) { ${spec.listings.java.run} }
  }`;

/** Each spec's outputs for its cases, by type. */
export function runJava(specs) {
  const files = Object.fromEntries(
    specs.map((spec) => [`${className(spec)}.java`, javaClass(spec)]),
  );
  files["Runner.java"] = fs.readFileSync(new URL("Runner.java", import.meta.url));
  const cwd = scratch(files);
  run("javac", [`-J${QUICK_START}`, "-encoding", "UTF-8", ...Object.keys(files)], { cwd });
  const lines = specs.flatMap((spec) =>
    spec.cases.map((one) => `${[className(spec), ...wordsOf(spec, one)].join("\t")}\n`),
  );
  const output = run("java", [QUICK_START, "-cp", ".", "Runner"], { cwd, input: lines.join("") });
  const outputs = output.trim().split("\n");
  return Object.fromEntries(
    specs.map(({ type, cases }) => [
      type,
      outputs.splice(0, cases.length).map((line) => JSON.parse(line)),
    ]),
  );
}

export function runPython(spec) {
  const { members = "", run: body } = spec.listings.python;
  const program = `
import json, math, re, sys
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
${instrumented(spec, "python", "listing.py")}
${dedented(members)}
def run_case(words, numbers):
${dedented(body).replace(/^/gm, "    ")}
for case in json.load(sys.stdin):
    print(json.dumps(run_case(case, [int(word) for word in case if re.fullmatch("-?[0-9]+", word)])))
`;
  const input = JSON.stringify(spec.cases.map((one) => wordsOf(spec, one)));
  const cwd = scratch({ "listing.py": program });
  const output = run("python3", ["-X", "utf8", "-S", "listing.py"], { cwd, input });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
