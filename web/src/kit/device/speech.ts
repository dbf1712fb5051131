// Speaks a few words at a time, now or never. The browser's own queue would keep them for as long as it is
// blocked, so it is handed one line at a time, and the rest wait here, where they can be dropped.
import { effect } from "@preact/signals";
import { language } from "../i18n";
import { afterPaint } from "../ui/idle";
import { onIOS } from "./browser";
import { muted } from "./settings";
import { refreshVoices, synthesis, tagOf, voicesFor } from "./voices";

/** A word or two, in the page's language. */
export interface Line {
  text: string;
  /** Each seat has a pitch of its own, and a voice too where the device has enough. */
  seat: number;
  /** While it waits, a `passing` line gives way to the next such line. A `final` one drops all that wait. */
  weight: "passing" | "kept" | "final";
}

const PITCHES = [1, 0.7, 1.4, 0.85];
const MOST_WAITING = 4;
/** How long after its event a line may still begin. */
const FRESH_MS = { passing: 2000, kept: 3000, final: 4000 };
/** An engine that has not reported the end by now never will. */
const LONGEST_MS = 2500;
/** How long an engine may take to begin a line. */
const SLOWEST_MS = 1500;

let waiting: (Line & { stale: number })[] = [];
/** Holding the utterance also keeps Chromium from collecting it before its end is reported. */
let current: SpeechSynthesisUtterance | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;

function utteranceOf(text: string, seat: number) {
  const voices = voicesFor(language.peek());
  const voice = voices[seat % voices.length];
  if (!voice) return undefined;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  // Android goes by the tag, and ignores the voice.
  utterance.lang = tagOf(voice);
  utterance.pitch = PITCHES[seat % PITCHES.length] ?? 1;
  return utterance;
}

function cutOff() {
  if (!current) return;
  current = undefined;
  clearTimeout(watchdog);
  synthesis?.cancel();
}

function giveUpAfter(ms: number) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    cutOff();
    speakNext();
  }, ms);
}

function speakNext() {
  if (current) return;
  // The wall clock, because it runs while a phone sleeps.
  waiting = waiting.filter(({ stale }) => Date.now() < stale);
  const line = waiting.shift();
  const utterance = line && utteranceOf(line.text, line.seat);
  if (!utterance) return;
  const finish = () => {
    if (current !== utterance) return;
    current = undefined;
    clearTimeout(watchdog);
    speakNext();
  };
  utterance.onstart = () => current === utterance && giveUpAfter(LONGEST_MS);
  utterance.onend = finish;
  utterance.onerror = finish;
  current = utterance;
  giveUpAfter(SLOWEST_MS);
  synthesis?.speak(utterance);
}

function supersedes(line: Line, earlier: Line) {
  if (line.weight === "final") return true;
  if (line.weight === "passing") return earlier.weight === "passing";
  return line.text === earlier.text && line.seat === earlier.seat;
}

/** Says these lines in order, as far as the voice keeps up. Nothing is kept for when a voice is there or allowed. */
export function speak(lines: Line[]) {
  if (!lines.length || muted.peek() || document.hidden) return;
  if (!voicesFor(language.peek()).length) refreshVoices();
  if (!voicesFor(language.peek()).length) return;
  for (const line of lines) {
    const stale = Date.now() + FRESH_MS[line.weight];
    waiting = [...waiting.filter((earlier) => !supersedes(line, earlier)), { ...line, stale }];
  }
  waiting = waiting.slice(-MOST_WAITING);
  // The move is drawn first, and a burst of messages is thinned before any of it is said.
  afterPaint(speakNext);
}

/** Falls silent, and forgets what was still to be said. */
export function hush() {
  waiting = [];
  cutOff();
}

/** iOS lets a page speak only once it has spoken in answer to a tap. */
function unlock() {
  const silence = utteranceOf("", 0);
  if (!silence) return;
  removeEventListener("click", unlock, true);
  synthesis?.speak(silence);
}

/** Gets the voices ready before the first line. Call it when a screen that speaks opens. */
export function prepareSpeech() {
  refreshVoices();
  if (onIOS) addEventListener("click", unlock, true);
}

effect(() => void (muted.value && hush()));
language.subscribe(hush);
document.addEventListener("visibilitychange", hush);
addEventListener("hashchange", hush);
