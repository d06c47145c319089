// The real `kreide serve`, for as long as a test runs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import { binary } from "./support.js";

/** Starts the preview in a folder, and gives its address. */
export async function serve(t, cwd, options = []) {
  const server = spawn(binary, ["serve", "--port", "0", ...options], {
    cwd,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "exit");
  t.after(() => (server.kill(), ended));
  const lines = readline.createInterface(server.stdout);
  return new Promise((resolve, reject) => {
    lines.on("line", (line) => line.startsWith("Previewing") && resolve(line.match(/http\S+/)[0]));
    ended.then(() => reject(new Error("kreide serve has ended")));
  });
}
