import { useState } from "preact/hooks";
import { draft } from "../../../kit/device/drafts";
import { isString } from "../../../kit/device/storage";
import { Button, IconButton } from "../../../kit/ui/Button";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { nameOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import { secretsHidden } from "../settings";
import { gameKey, playerName, type Scene } from "./scene";
import { t } from "./texts";

/** The viewer's own Deep Probe or Hypersenses, in its turn and the next. */
function latestLook({ board: { log }, me }: Scene) {
  const at = log.findIndex(
    ({ kind, seat, mutation }) =>
      kind === "mutated" && seat === me && (mutation === "deep_probe" || mutation === "hypersenses"),
  );
  return at >= 0 && log.slice(at).filter(({ kind }) => kind === "turn").length < 2 ? log[at] : undefined;
}

function finding(scene: Scene, seat: number) {
  const { weapon, mutation, used } = scene.board.players[seat] ?? {};
  const cards = [weapon ? nameOf(weapon) : t("weapon_unknown"), mutation && !used && nameOf(mutation)];
  return t("found", { name: playerName(scene, seat), cards: cards.filter(Boolean).join(" · ") });
}

/** What a card that looks at others' secrets has shown. Each player's sheet goes on saying so. */
export function Findings({ scene, table }: { scene: Scene; table: Snapshot }) {
  const [unveiled, setUnveiled] = useState(false);
  const read = draft(`disland.findings/${table.seat}`, isString);
  const game = gameKey(table);
  const look = read.value === game ? undefined : latestLook(scene);
  const seats = look?.mutation === "deep_probe" ? [look.other] : (look?.seats ?? []);
  const lines = seats.length ? seats.map((seat) => finding(scene, seat)) : [t("found_nobody")];
  const veiled = secretsHidden.value && !unveiled;
  useAnnounced(look && !veiled && lines.join("; "));
  if (!look?.mutation) return null;
  const dismiss = () => {
    read.value = game;
  };
  return (
    <aside class="di-findings" aria-label={nameOf(look.mutation)}>
      <PieceIcon name={look.mutation} />
      {veiled ? (
        <Button variant="quiet" onClick={() => setUnveiled(true)}>
          {t("tap_to_see")}
        </Button>
      ) : (
        <p>
          {lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </p>
      )}
      <IconButton icon="close" label={t("put_away")} onClick={dismiss} />
    </aside>
  );
}
