// The sound of a shot, made of filtered noise.

import { recall, remember } from "./link.js";

/** The seconds that each lasts, the pitch that it falls from and to, and how loud it is. */
const SOUNDS = { miss: [0.35, 3500, 700, 0.25], hit: [0.45, 900, 90, 0.8], kill: [1.1, 1400, 50, 1] };

/** @type {AudioContext | undefined} */
let audio;
let isOn = recall("sound") !== "off";

/** @param {HTMLInputElement} box */
export function offerSound(box) {
  box.checked = isOn;
  box.addEventListener("change", () => {
    isOn = box.checked;
    remember("sound", isOn ? "on" : "off");
  });
  // A browser lets a page make sound only once it has been touched.
  addEventListener("click", () => isOn && (audio ??= new AudioContext()).resume());
}

/** @param {Landing["sound"]} name */
export function playSound(name) {
  if (!isOn || audio?.state !== "running") return;
  const [seconds, from, to, loudness] = SOUNDS[name];
  const buffer = audio.createBuffer(1, seconds * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = (2 * Math.random() - 1) * loudness * (1 - index / samples.length) ** 2;
  }
  const filter = new BiquadFilterNode(audio, { type: "lowpass" });
  filter.frequency.setValueAtTime(from, audio.currentTime).exponentialRampToValueAtTime(to, audio.currentTime + seconds);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(audio.destination);
  source.start();
}
