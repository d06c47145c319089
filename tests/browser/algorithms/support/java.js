// Compiles the listings that readers see, with javac, and runs them.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { repository, scratch } from "../../support.js";

const className = ({ type }) => type.replaceAll("-", "_");

/** Reads a line of numbers for each case, and prints what the spec's code returns for it as JSON. */
function program(spec) {
  const { members = "", instrument = (text) => text, run } = spec.java;
  const listing = fs.readFileSync(
    path.join(repository, "widgets/types", spec.type, "Listing.java"),
    "utf8",
  );
  return `import java.util.*;
    class ${className(spec)} {
      ${instrument(listing)}
      ${members}
      static Object[] runCase(int[] numbers) { ${run} }
      public static void main(String[] arguments) {
        for (Scanner lines = new Scanner(System.in); lines.hasNextLine(); ) {
          int[] numbers = new Scanner(lines.nextLine()).tokens().mapToInt(Integer::parseInt).toArray();
          System.out.println(Arrays.deepToString(runCase(numbers)));
        }
      }
    }`;
}

/** Compiles all listings at once; returns a function from a spec and its cases to their outputs. */
export function compile(specs) {
  const files = Object.fromEntries(specs.map((spec) => [`${className(spec)}.java`, program(spec)]));
  const cwd = scratch(files);
  execFileSync(
    "javac",
    ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", ...Object.keys(files)],
    { cwd },
  );
  return (spec, cases) => {
    const { numbers = ({ input }) => input } = spec.java;
    const input = cases.map((one) => `${numbers(one).join(" ")}\n`).join("");
    const words = ["-XX:TieredStopAtLevel=1", "-cp", ".", className(spec)];
    const output = execFileSync("java", words, {
      cwd,
      input,
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
    return output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  };
}
