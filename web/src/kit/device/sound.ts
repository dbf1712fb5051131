import { computed, signal } from "@preact/signals";
import { afterPaint } from "../ui/idle";
import { muted } from "./settings";

/** One struck note, or one burst of filtered noise. Times are in seconds, pitches in hertz. */
export interface Voice {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** The pitch, or the centre of the noise's band. */
  frequency: number;
  /** The pitch to glide to. */
  to?: number;
  /** The delay from the start of the recipe. */
  at?: number;
  duration: number;
  /** The peak, from 0 to 1. */
  gain: number;
}

/** A sound: the voices that make it up. */
export type Recipe = readonly Voice[];

/** Notes plucked one after another. */
export function pluck(notes: number[], step: number, ring: number): Voice[] {
  return notes.flatMap((frequency, index): Voice[] => [
    { wave: "triangle", frequency, at: index * step, duration: ring, gain: 0.2 },
    { wave: "sine", frequency: frequency * 2, at: index * step, duration: ring / 2, gain: 0.06 },
  ]);
}

const ATTACK = 0.004;
const SILENCE = 0.0001;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
const running = signal(false);

/** True while sound is wanted but the browser withholds it, so that a visual cue can stand in. */
export const soundBlocked = computed(() => !muted.value && !running.value);

function unlock() {
  if (running.value || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  const update = () => {
    running.value = context?.state === "running";
  };
  context.onstatechange = update;
  context.resume().then(update, update);
}

// iOS suspends the context again whenever the page is hidden. While it runs, a tap need not pass through here.
running.subscribe((isRunning) => {
  for (const gesture of ["click", "touchend", "keydown"]) {
    if (isRunning) removeEventListener(gesture, unlock, true);
    else addEventListener(gesture, unlock, { capture: true, passive: true });
  }
});

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return buffer;
}

/** The node to start and stop, and the node that holds the pitch and gives the sound. */
function instrument(
  audio: AudioContext,
  wave: Voice["wave"],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator];
  }
  noise ??= whiteNoise(audio);
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 1.5 });
  source.connect(band);
  return [source, band];
}

function sound(audio: AudioContext, recipe: Recipe) {
  for (const voice of recipe) {
    const start = audio.currentTime + (voice.at ?? 0);
    const end = start + ATTACK + voice.duration;
    const [source, output] = instrument(audio, voice.wave);
    output.frequency.setValueAtTime(voice.frequency, start);
    if (voice.to) output.frequency.exponentialRampToValueAtTime(voice.to, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(voice.gain, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    output.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

/** Plays now or never: nothing is kept for when sound is allowed. */
export function play(recipe: Recipe) {
  const audio = context;
  // Building the voices takes longer than drawing most taps.
  if (!muted.peek() && audio?.state === "running") afterPaint(() => sound(audio, recipe));
}
