// The controls that move through a recording: buttons, scrubber and playback.

import { el, say } from "../frame/dom.js";
import { catalogue } from "../recorder/text.js";
import { BACK, PAUSE, PLAY, RESTART, SKIP, STEP, dress, iconButton } from "./icons.js";

const STEP_MS = 900;
const GLIDE_MS = 380;
const SPEEDS = [0.5, 1, 2, 4, 16];
const TEXTS = catalogue("runtime.player");

/** @typedef {ReturnType<typeof createTransport>} Transport */

/** @param {import("./player.js").Player} player */
export function createTransport(player) {
  let timer = 0;

  /** @param {boolean | number} playing */
  function setPlaying(playing) {
    const pause = STEP_MS / +speed.value;
    clearTimeout(timer);
    timer = playing ? setTimeout(tick, pause) : 0;
    player.page.root.style.setProperty(
      "--glide",
      `${Math.min(GLIDE_MS, playing ? pause : GLIDE_MS)}ms`,
    );
    if (playing) dress(play, PAUSE, TEXTS.pause);
    else dress(play, PLAY, TEXTS.play);
    player.remember();
  }

  function tick() {
    player.go(player.index < player.last ? player.index + 1 : 0);
    setPlaying(player.index < player.last);
  }

  const stop = () => setPlaying(false);
  const togglePlay = () => (timer ? stop() : tick());

  /** @param {number} wanted */
  function jump(wanted) {
    player.go(wanted);
    stop();
  }

  const stepBack = () => jump(player.index - 1);
  const stepOn = () => jump(player.index + 1);
  const nextSwap = () =>
    player.steps.findIndex(
      ({ kind }, k) => k === player.last || (k > player.index && kind === "swap"),
    );

  const back = iconButton(BACK, TEXTS.back, "wide", stepBack);
  const forward = iconButton(STEP, TEXTS.step, "wide primary", stepOn);
  const skip = iconButton(SKIP, TEXTS.skip, "wide", () => jump(nextSwap()));
  const play = iconButton(PLAY, TEXTS.play, "icon", togglePlay);
  const restart = iconButton(RESTART, TEXTS.restart, "icon", () => jump(0));
  const scrubber = el("input", {
    type: "range",
    "aria-label": say(TEXTS.position),
    oninput: () => (timer ? jump(+scrubber.value) : player.go(+scrubber.value)),
    onchange: stop,
  });
  const speed = el(
    "select",
    { "aria-label": say(TEXTS.speed), onchange: () => setPlaying(timer) },
    ...SPEEDS.map((value) => el("option", { value }, `${value < 1 ? "½" : value}×`)),
  );
  speed.value = "1";
  skip.hidden = true;

  const element = el(
    "div",
    { class: "transport" },
    el("div", {}, back, forward, skip),
    el("div", {}, play, scrubber, speed, restart),
  );

  player.onLoad.push(() => {
    scrubber.max = `${player.last}`;
    // Once shown it stays, so that sorted input does not move the controls.
    skip.hidden &&= nextSwap() === player.last;
    stop();
  });

  player.onShow.push(() => {
    scrubber.value = `${player.index}`;
    // Not `disabled`, which would drop the keyboard's focus.
    back.ariaDisabled = restart.ariaDisabled = `${!player.index}`;
    forward.ariaDisabled = skip.ariaDisabled = `${player.index === player.last}`;
  });

  return { element, jump, stop, togglePlay };
}
