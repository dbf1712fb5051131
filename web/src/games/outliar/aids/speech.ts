import { language } from "../../../kit/i18n";

/** Voices are named by country, not by script. */
const VOICE_TAGS = { zh: "zh-CN", ja: "ja-JP", en: "en-GB" };

export const canSpeak = "speechSynthesis" in window && "SpeechSynthesisUtterance" in window;

export function hush() {
  if (canSpeak) speechSynthesis.cancel();
}

export function speak(text: string) {
  if (!canSpeak) return;
  const line = new SpeechSynthesisUtterance(text);
  line.lang = VOICE_TAGS[language.peek()];
  // Other voices are made on a server, and fall silent with the network.
  const speaksIt = ({ lang, localService }: SpeechSynthesisVoice) =>
    localService && lang.replace("_", "-") === line.lang;
  line.voice = speechSynthesis.getVoices().find(speaksIt) ?? null;
  hush();
  speechSynthesis.speak(line);
}
