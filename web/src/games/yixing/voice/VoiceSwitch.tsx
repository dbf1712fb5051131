import { useEffect } from "preact/hooks";
import { muted } from "../../../kit/device/settings";
import { speak } from "../../../kit/device/speech";
import { refreshVoices, synthesis, voicesFor } from "../../../kit/device/voices";
import { defineTexts, language } from "../../../kit/i18n";
import { SwitchField } from "../../../kit/ui/controls";
import { spokenPlay } from "./useVoice";

const t = defineTexts("yixing.voice", {
  en: {
    label: "Call tiles aloud",
    speaks: "This device’s own voice says each discard and claim.",
    muted: "Silent while Sound is off.",
    noVoice:
      "This device has no English voice of its own, so you hear only the usual sounds. Add one in its text-to-speech settings.",
    noSpeech: "This browser cannot speak, so you hear only the usual sounds. Another browser may.",
    sample: "Voice on",
  },
  zh: {
    label: "语音报牌",
    speaks: "用本机的语音，报出每张打出的牌和吃、碰、杠、胡。",
    muted: "音效已关闭，暂不报牌。",
    noVoice: "本机没有中文语音，所以只有音效。可以在系统设置的“文字转语音”或“朗读内容”里添加。",
    noSpeech: "这个浏览器不能朗读，所以只有音效。可以换个浏览器试试。",
    sample: "开始报牌",
  },
  ja: {
    label: "牌の読み上げ",
    speaks: "捨て牌とポン・チー・ロンなどを、端末の音声で読み上げます。",
    muted: "効果音がオフの間は読み上げません。",
    noVoice: "この端末には日本語の音声がないため、効果音だけが鳴ります。端末の読み上げ設定で追加できます。",
    noSpeech:
      "このブラウザは読み上げに対応していないため、効果音だけが鳴ります。別のブラウザをお試しください。",
    sample: "読み上げます",
  },
});

function state() {
  if (!synthesis) return "noSpeech";
  if (!voicesFor(language.value).length) return "noVoice";
  return muted.value ? "muted" : "speaks";
}

/** The setting for spoken play, which says why if nothing will be heard. */
export function VoiceSwitch() {
  useEffect(refreshVoices, []);
  return (
    <SwitchField
      label={t("label")}
      help={t(state())}
      value={spokenPlay.value}
      onChange={(on) => {
        spokenPlay.value = on;
        if (on) speak([{ text: t("sample"), seat: 0, weight: "passing" }]);
      }}
    />
  );
}
