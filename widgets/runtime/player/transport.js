// The controls that move through a recording: buttons, scrubber and playback.

import { el, say } from "../frame/dom.js";
import { root } from "../frame/page.js";
import { BACK, PAUSE, PLAY, RESTART, SKIP, STEP, dress, iconButton } from "./icons.js";
import { go, index, last, onLoad, onShow, remember, steps } from "./state.js";

const STEP_MS = 900;
const GLIDE_MS = 380;
const SPEEDS = [0.5, 1, 2, 4, 16];
const PLAYING = { de: "Abspielen", en: "Play" };
export const AGAIN = { de: "Von vorn", en: "Restart" };

let timer = 0;

/** @param {boolean | number} playing */
function setPlaying(playing) {
  const pause = STEP_MS / +speed.value;
  clearTimeout(timer);
  timer = playing ? setTimeout(tick, pause) : 0;
  root.style.setProperty("--glide", `${Math.min(GLIDE_MS, playing ? pause : GLIDE_MS)}ms`);
  if (playing) dress(play, PAUSE, { de: "Anhalten", en: "Pause" });
  else {
    dress(play, PLAY, PLAYING);
    remember();
  }
}

function tick() {
  go(index < last ? index + 1 : 0);
  setPlaying(index < last);
}

export const stop = () => setPlaying(false);
export const togglePlay = () => (timer ? stop() : tick());

/** @param {number} wanted */
export function jump(wanted) {
  go(wanted);
  stop();
}

export const stepBack = () => jump(index - 1);
export const stepOn = () => jump(index + 1);
const nextSwap = () =>
  steps.findIndex(({ kind }, k) => k === last || (k > index && kind === "swap"));

const back = iconButton(BACK, { de: "Zurück", en: "Back" }, "wide", stepBack);
const forward = iconButton(STEP, { de: "Schritt", en: "Step" }, "wide primary", stepOn);
const skip = iconButton(SKIP, { de: "Bis Tausch", en: "To swap" }, "wide", () => jump(nextSwap()));
const play = iconButton(PLAY, PLAYING, "icon", togglePlay);
const restart = iconButton(RESTART, AGAIN, "icon", () => jump(0));
const scrubber = el("input", {
  type: "range",
  "aria-label": say({ de: "Position", en: "Position" }),
  oninput: () => (timer ? jump : go)(+scrubber.value),
  onchange: stop,
});
const speed = el(
  "select",
  { "aria-label": say({ de: "Tempo", en: "Speed" }), onchange: () => setPlaying(timer) },
  ...SPEEDS.map((value) => el("option", { value }, `${value < 1 ? "½" : value}×`)),
);
speed.value = "1";
skip.hidden = true;

export const transport = el(
  "div",
  { class: "transport" },
  el("div", {}, back, forward, skip),
  el("div", {}, play, scrubber, speed, restart),
);

onLoad.push(() => {
  scrubber.max = `${last}`;
  // Once shown it stays, so that sorted input does not move the controls.
  skip.hidden &&= nextSwap() === last;
  stop();
});

onShow.push(() => {
  scrubber.value = `${index}`;
  // Not `disabled`, which would drop the keyboard's focus.
  back.ariaDisabled = restart.ariaDisabled = `${!index}`;
  forward.ariaDisabled = skip.ariaDisabled = `${index === last}`;
});
