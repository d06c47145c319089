// The build's jobs for an app type.

import { h, markup } from "../player/node.js";
import { readInput } from "../recorder/input.js";
import { description, titleOf } from "./exports.js";

/** @import { Answer, App, RunRequest } from "./types" */

const USUAL_HEIGHT = 480;
const NO_INPUT = { read: () => null, write: () => "" };

/** @type {(app: App) => Answer} */
export const describe = (app) => description(app, "prepare");

/** @type {(app: App, request: RunRequest) => Answer} */
export function page(app, request) {
  const reader = { run() {}, inputKind: NO_INPUT, options: app.options };
  const { options } = readInput(reader, "", request.options);
  const given = JSON.stringify(options);
  if (request.facts) options.data = request.facts.data;
  const { data = null, fallback, height = app.height } = app.prepare(options, request.language);
  return [
    { title: titleOf(app, request), height: height ?? USUAL_HEIGHT, views: [], given },
    JSON.stringify(data),
    "",
    h("div", {}, fallback).children.map(markup).join(""),
  ];
}
