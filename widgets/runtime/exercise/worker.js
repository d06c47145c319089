// Records another task away from the page.

import { record } from "../recorder/record.js";
import { startOf, taskOf } from "./task.js";

/** @import { Algorithm } from "../../types" */
/** @import { Exercise } from "./types" */

/** @type {(type: Algorithm, exercise: Exercise) => void} */
export function listen(type, exercise) {
  onmessage = ({ data: { survey, ...request } }) => {
    const recorded = record(type, request);
    const task = taskOf(type, exercise, recorded, survey, request.language);
    postMessage({ task, start: startOf(task, recorded), recorded });
  };
}
