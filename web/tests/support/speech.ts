/** A voice as a device lists it. It is local unless it says otherwise. */
export type Listed = Pick<SpeechSynthesisVoice, "name" | "lang"> & Partial<SpeechSynthesisVoice>;

/** What was handed to the engine. */
export interface Said {
  text: string;
  voice?: string;
  lang: string;
  pitch: number;
}

/** The controls of the stand-in. */
export interface Engine {
  said: Said[];
  /** How many utterances it holds, the one being spoken included. */
  held(): number;
  /** `quick` ends each utterance by itself, `slow` waits for `end`, `stuck` never begins and `blocked` refuses. */
  manner: "quick" | "slow" | "stuck" | "blocked";
  end(): void;
  install(voices: Listed[]): void;
}

declare global {
  var speechEngine: Engine;
}

export const VOICES: Listed[] = [
  { name: "Online", lang: "en-US", localService: false, default: true },
  { name: "Daniel", lang: "en-GB" },
  { name: "Sinji", lang: "zh-HK" },
  { name: "Tingting", lang: "zh_CN" },
  { name: "Kyoko", lang: "ja-JP" },
];

/** Replaces `speechSynthesis`, and leaves its controls in `speechEngine`. It runs in a page, or in a unit test. */
export function standInForSpeech(first: Listed[]) {
  let voices: Listed[] = [];
  let queue: SpeechSynthesisUtterance[] = [];
  const report = (utterance: SpeechSynthesisUtterance | undefined, what: "onstart" | "onend" | "onerror") =>
    queueMicrotask(() => utterance?.[what]?.({} as SpeechSynthesisErrorEvent));
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak(utterance: SpeechSynthesisUtterance) {
      const { text, voice, lang, pitch } = utterance;
      if (engine.manner === "blocked") return report(utterance, "onerror");
      engine.said.push({ text, voice: voice?.name, lang, pitch });
      queue.push(utterance);
      if (engine.manner !== "stuck") report(utterance, "onstart");
      if (engine.manner === "quick") engine.end();
    },
    cancel() {
      for (const utterance of queue) report(utterance, "onerror");
      queue = [];
    },
  });
  const engine: Engine = {
    said: [],
    held: () => queue.length,
    manner: "quick",
    end: () => report(queue.shift(), "onend"),
    install(listed) {
      voices = listed.map((voice) => ({
        localService: true,
        default: false,
        voiceURI: voice.name,
        ...voice,
      }));
      synthesis.dispatchEvent(new Event("voiceschanged"));
    },
  };
  engine.install(first);
  class Utterance {
    constructor(readonly text: string) {}
  }
  const globals = { speechSynthesis: synthesis, SpeechSynthesisUtterance: Utterance, speechEngine: engine };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });
}
