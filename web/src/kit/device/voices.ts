import { signal } from "@preact/signals";
import type { Language } from "../i18n";

/** The browser's speech engine. Many browsers inside Android apps have none. */
export const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** The tags that suit each language, the best first. */
const TAGS: Record<Language, RegExp[]> = {
  // Mandarin of the mainland, any other Mandarin, and then Cantonese.
  zh: [/^(zh|cmn)(-cmn)?(-hans)?(-cn|-sg|$)/, /^(cmn|zh(?!.*-(hk|mo|yue)))\b/, /^(zh|yue)\b/],
  ja: [/^(ja|jpn)\b/],
  en: [/^eng?-(us|gb)/, /^eng?\b/],
};

/** Apple's joke and robot voices, and eSpeak's variants, which are listed like any other. */
const ODD =
  /\+|eloquence|\b(albert|(bad|good) ?news|bahh|bells|boing|bubbles|cellos|deranged|eddy|flo|fred|grand[mp]a|hysterical|jester|junior|kathy|organ|princess|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;

/** Android writes `zh_CN_#Hans` for `zh-Hans-CN`. */
export const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replace(/_?#.*/, "").replace(/_/g, "-");

/** Those that suit a language best, the system's own choice first. A remote voice would send the game to a service. */
function suitable(voices: SpeechSynthesisVoice[], language: Language): SpeechSynthesisVoice[] {
  const local = voices.filter(({ localService }) => localService);
  const tiers = TAGS[language].map((tag) => local.filter((voice) => tag.test(tagOf(voice).toLowerCase())));
  const best = tiers.find((tier) => tier.length) ?? [];
  const natural = best.filter(({ name, voiceURI }) => !ODD.test(`${name} ${voiceURI}`));
  return (natural.length ? natural : best.slice(0, 1)).sort((a, b) => Number(b.default) - Number(a.default));
}

const listed = signal<SpeechSynthesisVoice[]>([]);

/** Most browsers list their voices a while after they are first asked, and Safari 15 does not say when. */
export function refreshVoices() {
  const voices = synthesis?.getVoices() ?? [];
  if (voices.length || listed.peek().length) listed.value = voices;
}

synthesis?.addEventListener?.("voiceschanged", refreshVoices);

/** The device's own voices for a language. A component that calls it is drawn again when they arrive. */
export const voicesFor = (language: Language) => suitable(listed.value, language);
