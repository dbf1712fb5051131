import { useEffect } from "preact/hooks";
import { useDraft } from "../../../../kit/device/drafts";
import { isString } from "../../../../kit/device/storage";
import { spell } from "../../tiles/notation";
import type { Calculation } from "../../wire.gen";
import { type Draft, FLOWERS } from "./draft";

export interface EditorProps {
  /** Tells its typed line from another editor's. */
  name: string;
  draft: Draft;
  onChange(draft: Draft): void;
  answer: Calculation | undefined;
  /** Whether `answer` is about this very draft. */
  fresh: boolean;
  /** How the hand was won, in words, where that is chosen out of sight of the tiles. */
  way?: string;
}

/** The draft in short notation, as far as the server could read it. */
function respelt(draft: Draft, { tiles, sets, flower_tiles, problem }: Calculation): Draft {
  const melds = sets.map(({ kind, tiles }) => ({ kind, tiles: spell(tiles) }));
  const brought = flower_tiles > 0 || melds.length > draft.melds.length;
  const read = tiles.length > 0 || (brought && problem?.cause === "too_few_tiles");
  // Sets that were refused are not in the answer, and some may be written in the hand alone.
  if (melds.length === 0 && /set/.test(problem?.cause ?? "")) return draft;
  return {
    ...draft,
    ...(read && { hand: spell(tiles), flowers: flower_tiles }),
    ...(melds.length > 0 && { melds }),
  };
}

/** The draft without what the last typed line brought. */
function untyped({ typed = [], ...draft }: Draft): Draft {
  const melds = [...draft.melds];
  for (const set of typed) {
    const at = melds.findIndex(({ tiles }) => tiles === set);
    if (at >= 0) melds.splice(at, 1);
  }
  return { ...draft, melds, flowers: typed.includes(FLOWERS) ? 0 : draft.flowers };
}

/** Takes a typed hand, and puts what the server reads in it into the draft. */
export function useTyping({ name, draft, onChange, answer, fresh }: EditorProps) {
  const [typed, setTyped] = useDraft(`yixing.typing/${name}`, "", isString);
  useEffect(() => {
    const next = answer && fresh ? respelt(draft, answer) : draft;
    if (JSON.stringify(next) === JSON.stringify(draft)) return;
    const sets = next.melds.slice(draft.melds.length).map(({ tiles }) => tiles);
    const flowers = next.flowers === draft.flowers ? [] : [FLOWERS];
    onChange({ ...next, typed: [...(draft.typed ?? []), ...sets, ...flowers] });
  }, [answer, fresh]);
  return {
    typed,
    setTyped,
    readHand: () => onChange({ ...untyped(draft), hand: typed, win: "" }),
    countFlowers: (flowers: number) =>
      onChange({ ...draft, flowers, typed: draft.typed?.filter((each) => each !== FLOWERS) }),
  };
}
