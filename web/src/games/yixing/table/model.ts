import { computed, type ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { type PromptSignals, usePromptSignals } from "../../../kit/prompts/usePrompt";
import { slice, useSignalOf } from "../../../kit/signals";
import type { Board } from "../wire.gen";
import { claimsIn } from "./claim-actions";
import { discarding } from "./discarding";
import { SIDES } from "./geometry";
import { afterDiscard, placesOf } from "./places";
import { t } from "./texts";
import { instruction, whoseTurn, whyNoWin } from "./words";

function createModel(asking: PromptSignals, viewer: ReadonlySignal<Pick<TableProps, "names" | "together">>) {
  const { table, pending, unstored, sending, legal } = asking;
  const view = computed(() => table.value.view as Board);
  /** The view, with the viewer's discard in its river at once. */
  const board = computed(() => {
    const [verb, tile] = pending.value.split(" ");
    return verb === "discard" && tile ? afterDiscard(view.value, tile) : view.value;
  });
  const fresh = computed(() => {
    const shown: Board = table.value.abandoned ? { ...board.value, stage: "ended" } : board.value;
    return placesOf(shown, viewer.value.names, viewer.value.together);
  });
  const bySeat = SIDES.map((_, seat) => slice(() => fresh.value[seat]));
  /** A place keeps its identity until something at it changes. */
  const places = slice(() => bySeat.flatMap((place) => place.value ?? []));
  const hand = discarding(asking, board);
  const over = computed(() => table.value.status === "over");
  const ended = computed(() => over.value || view.value.result !== null);
  const asked = computed(() => legal.value.length > 0 && !ended.value);
  const claims = slice(() => claimsIn(legal.value));
  /** The lifted kind, while it waits for its second tap. */
  const again = computed(() => (hand.playable.value.length > 0 && hand.lifted.value?.tile) || "");

  const todo = computed(() => {
    if (over.value) return t("match_over");
    return sending.value || instruction(board.value, places.value, legal.value, again.value !== "");
  });
  const notice = computed(() => {
    const { no_win, sealed } = board.value;
    const verb = sealed && claimsIn([sealed])[0]?.verb;
    if (over.value) return "";
    return (
      hand.refusal.value ||
      (no_win && !ended.value && whyNoWin(no_win)) ||
      (verb && verb !== "pass" ? t("sealed", { choice: t(`claim_${verb}`) }) : "")
    );
  });

  return {
    ...asking,
    ...hand,
    board,
    places,
    ended,
    asked,
    claims,
    again,
    todo,
    notice,
    /** Whether the viewer's discard is shown but not stored yet. */
    flying: computed(() => board.value !== view.value && unstored.value),
    turn: computed(() => (over.value ? t("match_over") : whoseTurn(board.value, places.value, asked.value))),
    spokenQuestion: computed(() => {
      const choices = new Set(claims.value.map(({ verb }) => t(`claim_${verb}`)));
      return asked.value && [todo.value, ...choices].join("; ");
    }),
    spokenNotice: computed(() => notice.value || sending.value),
  };
}

/** All that the table shows, as signals. Each part of the screen reads the few that it needs. */
export type Model = ReturnType<typeof createModel>;

export function useModel(props: TableProps): Model {
  const asking = usePromptSignals(props);
  const viewer = useSignalOf({ names: props.names, together: props.together });
  return useState(() => createModel(asking, viewer))[0];
}
