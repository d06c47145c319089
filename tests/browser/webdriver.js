// Starts Firefox and WebKit, which Playwright drives only in builds of its own, for WebDriver commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "./support.js";

const PATIENCE_MS = 30_000;

/** Each command by its name in Firefox, with its path below a session for WebKit. */
const PATHS = {
  Navigate: "url",
  SetWindowRect: "window/rect",
  ExecuteScript: "execute/sync",
  FindElement: "element",
  ElementClick: "element/:id/click",
  ElementClear: "element/:id/clear",
  ElementSendKeys: "element/:id/value",
  SwitchToFrame: "frame",
};

/** Tries until the result is truthy. After that long, it throws the last error or names the wait. */
export async function until(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}

/** Runs a program with a home of its own, and ends it and its children with the test. */
async function run(t, home, program, words, env) {
  const folders = { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const options = { env: { ...process.env, ...folders, ...env }, detached: true };
  const child = spawn(program, words, { ...options, stdio: ["ignore", "pipe", "ignore"] });
  await once(child, "spawn").catch((cause) => {
    throw new Error(`cannot start ${program}; scripts/tools installs it`, { cause });
  });
  const ended = once(child, "exit");
  t.after(() => (child.exitCode === null && process.kill(-child.pid), ended));
  return child;
}

/** Firefox takes the commands itself, as JSON over a socket. Debian has no geckodriver to pass them on. */
export async function firefox(t) {
  const preferences = { "marionette.port": 0, "network.dns.disabled": true };
  const lines = Object.entries(preferences).map(([name, to]) => `user_pref("${name}", ${to});`);
  const profile = scratch({ "user.js": lines.join("\n") });
  const words = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  await run(t, profile, process.env.FIREFOX ?? "firefox-esr", words);
  const portFile = path.join(profile, "MarionetteActivePort");
  const port = await until("Firefox", () => Number(fs.readFileSync(portFile, "utf8")));
  const socket = net.connect(port, "127.0.0.1").unref();
  const chunks = socket[Symbol.asyncIterator]();

  /** A message is its length in bytes, a colon and the JSON. Only one is on its way at a time. */
  async function receive() {
    let bytes = Buffer.alloc(0);
    for (;;) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const body = bytes.subarray(bytes.indexOf(":") + 1);
      if (body.length === parseInt(bytes)) return JSON.parse(body);
    }
  }

  async function send(name, parameters) {
    // The standard names a frame's element `id`.
    const frame = name === "SwitchToFrame" && parameters.id;
    const own = frame ? { element: Object.values(frame)[0] } : parameters;
    const message = JSON.stringify([0, 0, `WebDriver:${name}`, own]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.error}: ${error.message}`);
    return result?.value;
  }

  await receive();
  await send("NewSession", {});
  return send;
}

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no mode without a window, so it gets a screen of its own. */
export async function webkit(t) {
  const [home, port] = [scratch(), await freePort()];
  const screen = await run(t, home, "Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
  const env = {
    DISPLAY: `:${parseInt(await once(screen.stdout, "data"))}`,
    GDK_BACKEND: "x11",
    // Without a graphics card, this draws much faster.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  await run(t, home, "WebKitWebDriver", [`--port=${port}`], env);

  async function post(address, parameters) {
    const request = { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${address}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${address}: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await until("WebKit", () => post("session", { capabilities: {} }));
  return (name, parameters) =>
    post(`session/${sessionId}/${PATHS[name].replace(":id", parameters.id)}`, parameters);
}
