import { TileRun } from "../table/pieces/Tiles";
import type { Prospect, Wait } from "../wire.gen";
import { t } from "./prospect-texts";
import "./prospect.css";

/** Shanten in plain words. */
export function distance(shanten: number): string {
  return shanten > 0 ? t("away", { count: shanten }) : t(shanten < 0 ? "complete" : "ready");
}

export const flowers = (count: number) => t("flowers", { count });

/** How far a hand is from ready, and the plan that it follows or else how many unseen tiles bring it on. */
export function Standing({
  prospect: { shanten, unseen, improving },
  plan,
}: {
  prospect: Prospect;
  plan?: string;
}) {
  return (
    <span class="yx-distance">
      <b>{distance(shanten)}</b>{" "}
      {plan ? (
        <span class="yx-plan">{plan}</span>
      ) : (
        improving.length > 0 && <span>{t(shanten ? "improving" : "waiting", { unseen })}</span>
      )}
    </span>
  );
}

function remark(wait: Wait): string {
  if (wait.wins === "discard")
    return wait.self_drawn_flowers === wait.flowers
      ? ""
      : t("if_self_drawn", { flowers: flowers(wait.self_drawn_flowers) });
  return wait.lacks ? t(`lacks_${wait.wins}`, { flowers: flowers(wait.lacks) }) : t("passed");
}

/** The flowers of the easiest way in which a wait wins. */
export const worth = (wait: Wait) => (wait.wins === "discard" ? wait.flowers : wait.self_drawn_flowers);

/** Waits that win in the same way for the same flowers, side by side under one label. Sized by --tile. */
export function WaitGroups({ waits }: { waits: Wait[] }) {
  const alike = (a: Wait) => (b: Wait) => a.wins === b.wins && worth(a) === worth(b);
  const firsts = waits.filter((wait) => waits.find(alike(wait)) === wait);
  return (
    <span class="yx-wanted">
      {firsts.map((wait) => (
        <span key={wait.tile} class="yx-wait" data-wins={wait.wins}>
          <TileRun tiles={waits.filter(alike(wait)).map(({ tile }) => tile)} />
          <span>
            <span>{flowers(worth(wait))}</span> <b>{t(wait.wins)}</b>
          </span>
        </span>
      ))}
    </span>
  );
}

/** A ready hand's waits, or else its improving tiles, each with its unseen copies. Sized by --tile. */
export function WantedTiles({ prospect }: { prospect: Pick<Prospect, "waits" | "improving"> }) {
  const { waits, improving } = prospect;
  return (
    <span class="yx-wanted">
      {waits.map((wait) => (
        <span key={wait.tile} class="yx-wait" data-wins={wait.wins} data-gone={wait.unseen === 0}>
          <TileRun tiles={[wait.tile]} />
          <span>
            <span>
              {t("unseen", { unseen: wait.unseen })} · {flowers(worth(wait))}
            </span>
            <b>{t(wait.wins)}</b>
            <small>{remark(wait)}</small>
          </span>
        </span>
      ))}
      {waits.length === 0 &&
        improving.map(({ tile, unseen }) => (
          <span key={tile} class="yx-improving" data-gone={unseen === 0}>
            <TileRun tiles={[tile]} />
            <span role="img" aria-label={t("unseen", { unseen })}>
              {unseen}
            </span>
          </span>
        ))}
    </span>
  );
}
