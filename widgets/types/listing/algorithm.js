// A Java or Python listing. Its recordings come ready-made from src/tracer/, which also reads the
// options; a widget's file gets only those of these views that its steps use.

import { catalogue } from "kreide";
import "kreide/array";
import "kreide/grid";
import "kreide/objects";
import "kreide/output";
import "kreide/stack";
import "kreide/variables";

export const { title } = catalogue("types.listing");

export const options = Object.fromEntries(
  ["src", "call", "uses", "stdin", "show", "hide", "markers"].map((name) => [
    name,
    { default: "" },
  ]),
);

/** Laws would call this for inputs of their own. */
export function run() {
  throw new Error("a listing runs only under `kreide record`");
}
