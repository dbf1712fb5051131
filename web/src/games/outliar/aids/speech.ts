// The moderator's voice. Unlike the kit's, it speaks whole sentences, and has a switch of its own in place of the mute.
import { refreshVoices, synthesis, tagOf, voicesFor } from "../../../kit/device/voices";
import { language } from "../../../kit/i18n";

/** For a browser that lists no voice of its own. Voices are named by country, not by script. */
const FALLBACK_TAGS = { zh: "zh-CN", ja: "ja-JP", en: "en-GB" };

export const canSpeak = synthesis !== undefined;

export const hush = () => synthesis?.cancel();

export function speak(text: string) {
  if (!synthesis) return;
  refreshVoices();
  const [voice = null] = voicesFor(language.peek());
  const line = new SpeechSynthesisUtterance(text);
  line.voice = voice;
  line.lang = voice ? tagOf(voice) : FALLBACK_TAGS[language.peek()];
  hush();
  synthesis.speak(line);
}
