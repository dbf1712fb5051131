import { Fit } from "../../../kit/ui/Fit";
import { HostLine, type HostProps, useRemark } from "../host/Host";
import { Phases } from "../table/Phases";
import { t } from "../table/texts";
import type { Board } from "../wire.gen";

/** The turn and how far it has come, or in place of that what the host is saying. */
export function Heading({ board, host }: { board: Board; host: HostProps }) {
  const { turn, turns, game, games } = board;
  const { remark, at } = useRemark(host);
  return (
    <header class="ds-heading" data-keep-clear>
      <h1>{t("turn", { turn, turns })}</h1>
      {remark ? (
        <Fit key={at} class="ds-host">
          <HostLine remark={remark} names={host.names} faces />
        </Fit>
      ) : (
        <>
          <Phases step={board.step} />
          <p>{games > 1 && t("game", { game, games })}</p>
        </>
      )}
    </header>
  );
}
