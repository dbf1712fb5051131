import type { GameEntry } from "../../kit/game";
import { Button, IconButton } from "../../kit/ui/Button";
import type { Move } from "./moment";
import { t } from "./texts";
import type { Viewpoint } from "./timeline";
import type { Playback } from "./usePlayback";

/** The buttons and the slider that move through one deal. */
export function Steps({ playback, caption }: { playback: Playback; caption: string }) {
  const { index, last, playing } = playback;
  return (
    <div class="replay-steps" data-repeats>
      <IconButton
        icon="first"
        label={t("turnBack")}
        aria-disabled={index === 0}
        onClick={playback.turnBack}
      />
      <IconButton icon="back" label={t("back")} aria-disabled={index === 0} onClick={playback.back} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={t(playing ? "pause" : "play")}
        data-repeats={false}
        onClick={playback.toggle}
      />
      <IconButton
        icon="forward"
        label={t("forward")}
        aria-disabled={index === last}
        onClick={playback.forward}
      />
      <IconButton
        icon="last"
        label={t("turnForward")}
        aria-disabled={index === last}
        onClick={playback.turnForward}
      />
      <input
        type="range"
        aria-label={t("moment")}
        aria-valuetext={caption}
        min={0}
        max={last}
        value={index}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export interface ViewpointProps {
  game: GameEntry;
  viewpoint: Viewpoint;
  deals: number[];
  dealName(deal: number): string;
  names: string[];
  studying: boolean;
  move: Move;
}

/** Which deal, whose eyes, and the way to the study. */
export function ViewpointControls({
  game,
  viewpoint,
  deals,
  dealName,
  names,
  studying,
  move,
}: ViewpointProps) {
  return (
    <div class="replay-viewpoints">
      {deals.length > 1 && (
        <select
          aria-label={t("deal")}
          value={viewpoint.deal}
          onChange={({ currentTarget }) => move({ deal: Number(currentTarget.value), step: undefined })}
        >
          {deals.map((deal) => (
            <option key={deal} value={deal}>
              {dealName(deal)}
            </option>
          ))}
        </select>
      )}
      <select
        aria-label={t("eyes")}
        value={viewpoint.seat ?? ""}
        onChange={({ currentTarget: { value } }) => move({ seat: value ? Number(value) : undefined })}
      >
        {names.map((name, seat) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
        <option value="">{t("spectator")}</option>
      </select>
      <IconButton
        icon="eye"
        label={t("open")}
        aria-pressed={viewpoint.open}
        onClick={() => move({ open: !viewpoint.open })}
      />
      {game.study && (
        <Button variant="quiet" aria-pressed={studying} onClick={() => move({ study: !studying })}>
          {game.study.title()}
        </Button>
      )}
    </div>
  );
}
