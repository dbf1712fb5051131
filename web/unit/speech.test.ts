import { describe, expect, test, vi } from "vitest";
import type { Told } from "../src/games/yixing/wire.gen";
import type { Language } from "../src/kit/i18n";
import { type Engine, type Listed, standInForSpeech, VOICES } from "../tests/support/speech";

const discard = (tile: string, seat = 0): Told => ({ kind: "discard", seat, tile });
const call = (kind: Told["kind"], seat = 1): Told => ({ kind, seat, tile: "9p" });
const texts = () => speechEngine.said.map(({ text }) => text);
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

async function table(language: Language = "zh", manner: Engine["manner"] = "quick", voices = VOICES) {
  standInForSpeech(voices);
  speechEngine.manner = manner;
  (await import("../src/kit/i18n")).setLanguage(language);
  const { speak } = await import("../src/kit/device/speech");
  const { linesFor } = await import("../src/games/yixing/voice/lines");
  vi.useFakeTimers();
  return (...events: Told[]) => {
    speak(events.flatMap(linesFor));
    return pass(50);
  };
}

async function finish() {
  while (speechEngine.held()) {
    speechEngine.end();
    await pass(1);
  }
}

describe("the words", () => {
  test.each<[Language, string]>([
    ["zh", "五万,幺鸡,二筒,西风,红中,吃,碰,杠,补花,胡了,自摸"],
    ["ja", "ウーワン,イーソー,リャンピン,シャー,チュン,チー,ポン,カン,ハナ,ロン,ツモ"],
    ["en", "5 characters,1 bamboo,2 dots,West,Red dragon,Chow,Pung,Kong,Flower,Mahjong,Self-drawn mahjong"],
  ])("in %s are %s", async (language, wanted) => {
    const tell = await table(language);
    for (const tile of ["5m", "1s", "2p", "3z", "7z"]) await tell(discard(tile));
    for (const kind of ["chow", "pung", "kong", "flower"] as const) await tell(call(kind));
    for (const by of ["discard", "self"] as const) await tell({ ...call("win"), by });
    expect(texts().join()).toBe(wanted);
  });

  test("for all 34 tiles differ, and in Japanese are kana", async () => {
    const tell = await table("ja");
    for (const suit of "mpsz")
      for (const rank of suit === "z" ? "1234567" : "123456789") await tell(discard(rank + suit));
    expect(new Set(texts().filter((text) => /^[ァ-ー]+$/.test(text))).size).toBe(34);
  });

  test("tell no drawn tile and no refused win", async () => {
    const tell = await table();
    for (const kind of ["deal", "draw", "no_win", "decline"] as const) await tell(call(kind));
    await tell(discard("1m"));
    expect(texts()).toEqual(["一万"]);
  });
});

describe("the voice", () => {
  const listed = (...voices: string[]): Listed[] =>
    voices.map((voice) => ({ name: voice, lang: voice.split(" ").pop() ?? "" }));

  test.each<[Language, Listed[], string[]]>([
    ["zh", VOICES, ["Tingting"]],
    ["en", VOICES, ["Daniel"]],
    ["zh", listed("yue-HK", "zh-Hant-HK", "zh_TW_#Hant"), ["zh_TW_#Hant"]],
    ["zh", listed("zh-TW", "cmn-Hans-CN", "zh_CN_#Hans", "zh"), ["cmn-Hans-CN", "zh_CN_#Hans", "zh"]],
    ["zh", listed("ja-JP", "zh-HK"), ["zh-HK"]],
    ["ja", listed("jam", "zh-CN", "jv-ID"), []],
    ["en", listed("Bad News en-US", "Bells en-US", "Samantha en-US"), ["Samantha en-US"]],
    ["zh", listed("Eddy zh-CN", "Flo zh-CN", "zh-HK"), ["Eddy zh-CN"]],
    ["ja", [{ name: "Online", lang: "ja-JP", localService: false }], []],
  ])("for %s is chosen well (%#)", async (language, voices, wanted) => {
    standInForSpeech(voices);
    const { refreshVoices, voicesFor } = await import("../src/kit/device/voices");
    refreshVoices();
    expect(voicesFor(language).map(({ name }) => name)).toEqual(wanted);
  });

  test.each([1, 2, 4])("of each seat differs, with %i to share", async (count) => {
    const tell = await table("zh", "quick", listed("a zh_CN", "b zh_CN", "c zh_CN", "d zh_CN").slice(-count));
    for (const seat of [0, 1, 2, 3]) await tell(discard("1m", seat));
    const kinds = (part: "voice" | "pitch") => new Set(speechEngine.said.map((said) => said[part])).size;
    expect([kinds("voice"), kinds("pitch"), speechEngine.said[0]?.lang]).toEqual([count, 4, "zh-CN"]);
  });

  test("that arrives late says nothing of what it missed", async () => {
    const tell = await table("zh", "quick", []);
    await tell(call("pung"));
    speechEngine.install(VOICES);
    await tell(discard("2m"));
    expect(texts()).toEqual(["二万"]);
  });
});

describe("a voice that falls behind", () => {
  test("keeps the calls, and only the latest discard", async () => {
    const tell = await table("zh", "slow");
    await tell(discard("1m"));
    await tell(call("pung"));
    await tell(discard("2m", 1));
    await tell(call("flower", 2), call("flower", 2), discard("3m", 2));
    expect(speechEngine.held()).toBe(1);
    await finish();
    expect(texts()).toEqual(["一万", "碰", "补花", "三万"]);
  });

  test("goes straight to a win", async () => {
    const tell = await table("zh", "slow");
    await tell(discard("1m"));
    await tell(call("chow"), discard("2m", 1), call("win", 2));
    await finish();
    expect(texts()).toEqual(["一万", "胡了"]);
  });

  test.each(["slow", "stuck", "blocked"] as const)("and is %s is left with no backlog", async (manner) => {
    const tell = await table("zh", manner);
    await tell(call("pung"), call("kong"), call("flower"), discard("1m"));
    await pass(6000);
    expect(speechEngine.held()).toBe(0);
    expect(texts()).not.toContain("一万");
    Object.assign(speechEngine, { manner: "quick", said: [] });
    await tell(discard("2m"));
    expect(texts()).toEqual(["二万"]);
  });

  test.each<[string, () => unknown]>([
    [
      "the mute",
      async () => Object.assign((await import("../src/kit/device/settings")).muted, { value: true }),
    ],
    ["another language", async () => (await import("../src/kit/i18n")).setLanguage("ja")],
    ["another screen", () => dispatchEvent(new Event("hashchange"))],
    ["another tab", () => document.dispatchEvent(new Event("visibilitychange"))],
  ])("is cut off by %s", async (_, interrupt) => {
    const tell = await table("zh", "slow");
    await tell(call("pung"), discard("1m"));
    await interrupt();
    expect(speechEngine.held()).toBe(0);
    await pass(6000);
    expect(texts()).toEqual(["碰"]);
  });
});

test("a hidden page says nothing, then or later", async () => {
  const tell = await table();
  vi.spyOn(document, "hidden", "get").mockReturnValueOnce(true);
  await tell(call("pung"));
  await tell(discard("1m"));
  expect(texts()).toEqual(["一万"]);
});

test("on an iPhone, the first tap unlocks the voice without a word", async () => {
  vi.spyOn(navigator, "userAgent", "get").mockReturnValue("iPhone");
  await table();
  (await import("../src/kit/device/speech")).prepareSpeech();
  document.body.click();
  document.body.click();
  expect(speechEngine.said).toMatchObject([{ text: "", voice: "Tingting" }]);
});

test("Outliar's moderator takes a voice of the device's own, of whichever country", async () => {
  standInForSpeech([
    { name: "Online", lang: "en-GB", localService: false },
    { name: "Samantha", lang: "en_US" },
  ]);
  (await import("../src/kit/i18n")).setLanguage("en");
  (await import("../src/games/outliar/aids/speech")).speak("Everyone, close your eyes.");
  expect(speechEngine.said).toMatchObject([{ voice: "Samantha", lang: "en-US" }]);
});
