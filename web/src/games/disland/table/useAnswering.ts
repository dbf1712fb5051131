import { useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { usePrompt } from "../../../kit/prompts/usePrompt";
import { ownPlayer, type Scene } from "./scene";

/** An answer that is being built. */
interface Draft {
  /** Has said yes to using the mutation card, or to leaving someone, and has yet to say where. */
  aiming?: boolean;
  /** Places in the hand, for a leader's two cards. */
  places?: number[];
  /** Seats, or one cell. */
  picked?: number[];
}

const CELL_VERBS = ["teleport", "push", "move", "mark"] as const;
const SEAT_VERBS = ["use", "offer", "attack", "hand", "leave"] as const;

/** The verbs whose object is tapped on the island or among the players. */
export type AimedVerb = (typeof CELL_VERBS | typeof SEAT_VERBS)[number];

const objectsOf = (legal: string[], verb: string) => [
  ...new Set(legal.flatMap((action) => action.match(`^${verb} (\\d+)`)?.slice(1).map(Number) ?? [])),
];

/** Builds the answer to the open prompt, a tap at a time. Every finished answer is one of `legal`. */
export function useAnswering(props: TableProps, scene: Scene) {
  const { prompt, legal, answer, unstored, sending } = usePrompt(props);
  const [kept, setKept] = useState<Draft & { prompt: string }>({ prompt });
  const draft: Draft = kept.prompt === prompt ? kept : {};
  const revise = (next: Draft) => setKept({ ...next, prompt });

  const { ask } = scene.board;
  const places = draft.places ?? [];
  const cards = [...places].sort().map((place) => ownPlayer(scene)?.hand[place] ?? "");
  const offered = [...CELL_VERBS, ...SEAT_VERBS].find((verb) => objectsOf(legal, verb).length > 0);
  const ready =
    offered === "hand" ? cards.length === 2 : draft.aiming || (ask !== "mutate" && ask !== "part");
  const verb = ready ? offered : undefined;
  const lit = verb ? objectsOf(legal, verb) : [];
  const picked = verb ? (draft.picked ?? (lit.length === 1 ? lit : [])) : [];
  const built = [verb, ...picked, ...cards].join(" ");
  const onCells = CELL_VERBS.some((each) => each === verb);

  function pick(object: number) {
    const others = picked.filter((each) => each !== object);
    const again = others.length < picked.length;
    if (verb === "leave") revise({ ...draft, picked: again ? others : [...others, object].sort() });
    else if (again) answer(built);
    else revise({ ...draft, picked: [object] });
  }

  return {
    prompt,
    legal,
    answer,
    unstored,
    sending,
    revise,
    places,
    cards,
    /** What the prompt can be aimed with, and the same once it is time to aim. */
    offered,
    verb,
    litCells: onCells ? lit : [],
    litSeats: onCells ? [] : lit,
    picked,
    /** Picks a lit seat or cell. A second tap on it confirms. */
    pick,
    /** The answer as it stands, or "" while it lacks something. */
    built: legal.includes(built) ? built : "",
  };
}

export type Answering = ReturnType<typeof useAnswering>;
