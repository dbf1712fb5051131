import { links, wordIn } from "../../../kit/links/route";
import { isTableSize } from "../rules/TableSize";
import { roomCode } from "./deal";
import type { Room } from "./saved";
import { t } from "./texts";

export const dealerRoute = links.tool("outliar", "dealer");

/** The room code shows up a phrase that was damaged on the way. The count is last, so a cut link has none. */
export const linkTo = ({ phrase, players }: Room) =>
  links.tool("outliar", "dealer", { phrase, room: roomCode(phrase, players), players: String(players) });

/** The room that a link names, or why it is refused. A link that names none gives neither. */
export function readLink(query: URLSearchParams): { room?: Room; refusal?: string } {
  if (!query.has("phrase") && !query.has("players")) return {};
  const phrase = query.get("phrase");
  const players = Number(wordIn(query.get("players") ?? ""));
  const code = query.get("room");
  if (!phrase) return { refusal: t("linkNoPhrase") };
  if (!isTableSize(players)) return { refusal: t("linkBadCount") };
  if (code !== null && wordIn(code) !== roomCode(phrase, players)) return { refusal: t("linkDamaged") };
  return { room: { phrase, players } };
}
