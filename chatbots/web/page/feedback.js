// Sound, which is off until it is asked for, and vibration inside Telegram.

import { recall, remember } from "./storage.js";
import { telegram } from "./telegram.js";

/** @import { Mood } from "./wire.js" */

// Semitones from the A above middle C, played one after another.
const TUNES = { card: [-14], turn: [3, 10], plain: [0, 5], good: [3, 7, 10, 15], bad: [-5, -8, -14] };
const NOTE_SECONDS = 0.11;

export let hasSound = recall("localStorage", "sound") === "on";
/** @type {AudioContext | undefined} */
let audio;

export function toggleSound() {
  hasSound = !hasSound;
  remember("localStorage", "sound", hasSound ? "on" : "off");
  signal("turn");
}

/** @param {Mood | "card" | "turn"} what */
export function signal(what) {
  const haptics = telegram()?.HapticFeedback;
  if (what === "good" || what === "bad") haptics?.notificationOccurred(what === "good" ? "success" : "error");
  else if (what !== "card") haptics?.impactOccurred("light");
  if (!hasSound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [at, semitones] of TUNES[what].entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  }
}
