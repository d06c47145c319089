// Builds a site and serves the result under a sub-path, as any static host would.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after } from "node:test";
import { kreide, scratch } from "./support.js";

const PREFIX = "/kurs/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/**
 * Returns the site's address, its folder, and the headers of each answer, to which a test may add.
 * The server closes after the tests.
 */
export async function host(root, words = []) {
  const out = scratch();
  const folder = path.join(out, "html");
  const headers = {};
  const server = http.createServer((request, response) => {
    const address = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
    const file = path.join(folder, address.slice(PREFIX.length));
    const found = address.startsWith(PREFIX) && fs.existsSync(file);
    response.writeHead(found ? 200 : 404, {
      ...headers,
      "content-type": TYPES[found ? path.extname(file) : ".html"] ?? "text/plain",
    });
    response.end(fs.readFileSync(found ? file : path.join(folder, "404.html")));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  kreide(["build", "--only", "html", "--out", out, "--base-url", url, ...words], root);
  return { url, folder, headers };
}
