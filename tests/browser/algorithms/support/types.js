// The built-in types that have a listing. TYPES=avl-tree,b-tree limits a run to some of them.

import fs from "node:fs";
import path from "node:path";
import { repository } from "../../support.js";

const folder = path.join(repository, "widgets/types");

/** Its listing only sketches the engine, and bitboard.test.js tests it. */
export const SKETCH = "alpha-beta";

export const types =
  process.env.TYPES?.split(",") ??
  fs.readdirSync(folder).filter((type) => fs.existsSync(path.join(folder, type, "Listing.java")));
