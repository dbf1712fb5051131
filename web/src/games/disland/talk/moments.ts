import type { Board, Told } from "../wire.gen";

const STAGES_IN_TURN = 32;

/** The parts of a turn, as a statement's moment numbers them. */
const STAGES = { laying: 1, shown: 3, offers: 4, attacks: 5, after: 6 };

export const turnOf = (moment: number) => Math.floor(moment / STAGES_IN_TURN);
export const stageOf = (moment: number) => moment % STAGES_IN_TURN;

const STAGE_BY_STEP: Partial<Record<Board["step"], number>> = {
  placing: STAGES.laying,
  choosing: STAGES.laying,
  revealing: STAGES.shown,
  declaring: STAGES.shown,
  mutating: STAGES.shown,
  commanding: STAGES.shown,
  offering: STAGES.offers,
  answering: STAGES.offers,
  attacking: STAGES.attacks,
};

/** Whether a moment lies in the part of the turn that is being played. All before the cards are shown is one part. */
export function isPresent(moment: number, { turn, step }: Board) {
  const stage = stageOf(moment) < STAGES.shown ? STAGES.laying : stageOf(moment);
  return turnOf(moment) === turn && stage === (STAGE_BY_STEP[step] ?? STAGES.after);
}

/** The first stage whose talk comes after an event, or 0 for one that can happen at several. */
export function stageAfter({ kind }: Told) {
  if (kind === "shown") return STAGES.shown;
  if (kind === "offered") return STAGES.offers;
  if (kind === "attacked") return STAGES.attacks;
  return ["moved", "wounded", "died", "sank", "marked", "ended"].includes(kind) ? STAGES.after : 0;
}
