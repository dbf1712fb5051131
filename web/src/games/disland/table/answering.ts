import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { PromptSignals } from "../../../kit/prompts/usePrompt";
import { useSignalOf } from "../../../kit/signals";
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

const objectsOf = (legal: string[], verb: string) =>
  [
    ...new Set(
      legal.filter((action) => action.startsWith(`${verb} `)).map((action) => Number(action.split(" ")[1])),
    ),
  ].filter(Number.isInteger);

function answeringOf(asked: PromptSignals, scene: Scene, draft: Draft, revise: (next: Draft) => void) {
  const { answer } = asked;
  const legal = asked.legal.value;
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
    prompt: asked.prompt.value,
    legal,
    answer,
    unstored: asked.unstored.value,
    sending: asked.sending.value,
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

/** The open prompt, and the answer to it as far as it has been built. */
export type Answering = ReturnType<typeof answeringOf>;

/** Builds the answer to the open prompt, a tap at a time. Every finished answer is one of `legal`. */
export function useAnswering(asked: PromptSignals, scene: Scene): ReadonlySignal<Answering> {
  const shown = useSignalOf(scene);
  const [answering] = useState(() => {
    const kept = signal<Draft & { prompt?: string }>({});
    const revise = (next: Draft) => {
      kept.value = { ...next, prompt: asked.prompt.peek() };
    };
    return computed(() =>
      answeringOf(asked, shown.value, kept.value.prompt === asked.prompt.value ? kept.value : {}, revise),
    );
  });
  return answering;
}
