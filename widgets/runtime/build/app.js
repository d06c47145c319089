// The build's jobs for an app type.

import { h, markup } from "../player/node.js";
import { readInput } from "../recorder/input.js";
import { description, titleOf } from "./exports.js";

/** @import { Answer, App, Order } from "./types" */

const USUAL_HEIGHT = 480;
const NO_INPUT = { read: () => null, write: () => "" };

/** @type {(app: App) => Answer} */
export const describe = (app) => description(app, "prepare");

/** @type {(app: App, order: Order) => Answer} */
export function page(app, order) {
  const reader = { run() {}, inputKind: NO_INPUT, options: app.options };
  const { options } = readInput(reader, "", order.options);
  const given = JSON.stringify(options);
  if (order.supplied) options.data = order.supplied.data;
  const { data = null, fallback, height = app.height } = app.prepare(options, order.language);
  return [
    { title: titleOf(app, order), height: height ?? USUAL_HEIGHT, views: [], given },
    JSON.stringify(data),
    "",
    h("div", {}, fallback).children.map(markup).join(""),
  ];
}
