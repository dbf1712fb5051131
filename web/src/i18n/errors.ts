import { Refusal } from "../transport/transport";
import { defineTexts } from "./texts";

const t = defineTexts("errors", {
  en: {
    unknown: "Something went wrong. Please try again.",
    unreachable: "Cannot reach the server. Check your connection, then try again.",
    try_again: "The server is busy. Try again in a moment.",
    table_stopped: "This table met a fault and has stopped. Its moves so far are saved.",
    no_table: "This table does not exist, or has been cleared away.",
    bad_token: "This seat is no longer yours.",
    table_full: "Every seat is taken.",
    bad_name: "That name cannot be used. Try a short, plain one.",
    bad_action: "The server did not understand that move.",
    illegal_action: "That move is not allowed now.",
    bad_option: "These house rules cannot be used. Change them and try again.",
    bad_seats: "The game cannot be played with this many people.",
    unknown_bot: "This server does not have that opponent.",
    unknown_game: "This server does not have that game.",
  },
  zh: {
    unknown: "出了点问题，请再试一次。",
    unreachable: "连不上服务器，请检查网络后重试。",
    try_again: "服务器正忙，请稍后再试。",
    table_stopped: "这张牌桌出了故障，已经停止。此前的对局记录都已保存。",
    no_table: "这张牌桌不存在，或者已经撤了。",
    bad_token: "这个座位已经不是你的了。",
    table_full: "座位已经坐满了。",
    bad_name: "这个名字不能用，换个简短的吧。",
    bad_action: "服务器无法识别这个操作。",
    illegal_action: "现在不能这样打。",
    bad_option: "这组规则不能用，请修改后重试。",
    bad_seats: "这个人数玩不了这个游戏。",
    unknown_bot: "服务器上没有这种电脑对手。",
    unknown_game: "服务器上没有这个游戏。",
  },
  ja: {
    unknown: "問題が発生しました。もう一度お試しください。",
    unreachable: "サーバーに接続できません。通信環境を確認して、もう一度お試しください。",
    try_again: "サーバーが混み合っています。少し待ってからお試しください。",
    table_stopped: "この卓は不具合のため停止しました。ここまでの記録は保存されています。",
    no_table: "この卓は存在しないか、すでに片付けられています。",
    bad_token: "この席はもう使えません。",
    table_full: "満席です。",
    bad_name: "この名前は使えません。短い名前でお試しください。",
    bad_action: "この操作は認識できませんでした。",
    illegal_action: "今はその操作はできません。",
    bad_option: "このルール設定は使えません。変更してお試しください。",
    bad_seats: "この人数では遊べません。",
    unknown_bot: "このサーバーにはそのCPUがありません。",
    unknown_game: "このサーバーにはそのゲームがありません。",
  },
});

/** Says what went wrong in the page's language. The detail is the server's own English. */
export function explain(error: unknown): [text: string, detail?: string] {
  const known = error instanceof Refusal ? t.find(error.code) : undefined;
  return [known ?? t("unknown"), error instanceof Error ? error.message : undefined];
}
