import type { Board, MoveLog, Outcome, RoundLog } from "../../src/games/outliar/wire.gen";
import type { Change, Snapshot } from "../../src/kit/wire/table.gen";

/** As long as a name may be, in the widest letters. */
export const LONG_NAMES = [
  "Great-aunt Wilhelmina Montgomery",
  "长".repeat(32),
  "W".repeat(32),
  "さくらんぼのおばあちゃん",
  "Maximilian von Hohenzollern III",
  "住在山那边的王小明的外婆",
  "Bartholomew",
];

const VERBS = ["detonate", "vote", "peek", "trade", "swap"];

const move = (seat: number, verb: MoveLog["verb"], more?: Partial<MoveLog>): MoveLog => ({
  ...{ seat, verb, lone: false, done: false, target: null, place: null, gave: "", got: "", seen: [] },
  ...more,
});

const unvoted = (moves: MoveLog[]): RoundLog => ({ moves, votes: [], tally: [] });

/**
 * The moments of a game's second round at the natural pace, as a seat or a spectator is sent them.
 * The last seat is the outliar, and was shown seat 1.
 */
export function outliarScenes(names: string[], seat: number | null = null) {
  const seats = names.map((_, each) => each);
  const outliar = seats.length - 1;
  const quorum = outliar;
  const handOf = (owner: number) => seats.slice(1).map((at) => `c${(owner + at * at) % seats.length}`);
  const pile = Array<string>(2 * seats.length - 1).fill("");

  const first = unvoted(
    seats.map((each) =>
      each === outliar
        ? move(each, "swap", { done: true, place: 2 })
        : move(each, each < 2 ? "peek" : "trade", {
            done: true,
            target: each + 1,
            seen: each === seat ? handOf(each + 1) : [],
          }),
    ),
  );
  const chosen = seats.map((each) => move(each, each < 2 ? "vote" : each < outliar ? "trade" : "swap"));
  const voted = (votes: string[]): RoundLog => ({
    moves: chosen,
    votes,
    tally: seats.map((each) => votes.filter((card) => card === "wild" || card === `c${each}`).length),
  });
  const passed = voted(seats.map((each) => (each === outliar ? "c1" : each ? `c${outliar}` : "wild")));
  const failed = voted(seats.map((each) => (each === outliar ? "c1" : each ? `c${outliar}` : "blank")));
  const trading = (done: boolean) =>
    unvoted(chosen.map((each) => (each.seat === 2 ? { ...each, target: 0, done } : each)));
  const blown = unvoted([move(outliar, "detonate"), ...chosen.slice(0, -1)]);

  const scene = (board: Partial<Board>, round?: RoundLog, more?: Partial<Snapshot>): Snapshot => ({
    ...{ game: "outliar", status: "playing", options: {}, pace: "human", timer: 0, coach: false },
    ...{ bots_talk: false, code: "ABCDEF", host: 0, spectators: 0, seat, match: 1, abandoned: false },
    ...{ prompt: null, scores: seats.map(() => 0), waiting_for: [], deadline: 0, chat: [] },
    seats: names.map((name) => ({ name, bot: "", present: true, stand_in: false, left: false, total: 0 })),
    deal: { number: 2, hash: "", seed: "" },
    talk: { legal: [], said: [] },
    view: {
      ...{ game: 2, games: 3, round: 2, max_rounds: 30, stage: "choosing", quorum, pile, actor: null },
      ...{ sealed: "", outcome: null, secrets: null },
      suspect: seat === null ? null : outliar,
      hand: seat === null ? [] : handOf(seat),
      log: round ? [first, round] : [first],
      ...board,
    } satisfies Board,
    ...more,
  });
  const asking = (legal: string[]) => ({
    waiting_for: [0, 2],
    prompt: seat === null ? null : { id: 1, legal },
  });
  const said = [
    { seat: 2, statement: "suspect 1", moment: 33 },
    { seat: 1, statement: `saw 2 c${outliar}`, moment: 32 },
    { seat: outliar, statement: "not_me", moment: 32 },
  ];
  const ended = (ending: Outcome["ending"], round: RoundLog) => {
    const culprit = ending === "framed" ? 0 : outliar;
    const each = ending === "caught" ? 1 : -1;
    const points = seats.map((at) => (at === culprit ? -each * quorum : each));
    const outcome = { ending, seats: ending === "caught" ? [] : [outliar], points };
    const secrets = { outliar: culprit, decoy: 1, hands: seats.map(handOf), pile: pile.map(() => "blank") };
    return scene({ stage: "ended", outcome, secrets }, round, {
      ...asking(["continue"]),
      scores: points.map((point, at) => point + (at % 2)),
      talk: {
        legal: [],
        said: said.map((line) => ({ ...line, lie: line.seat !== outliar && ending !== "framed" })),
        reasons: [
          { seat: 1, statement: "followed 64 2" },
          { seat: culprit, statement: ending === "detonated" ? "detonated 81 2" : "unaware 12 1" },
        ],
      },
    });
  };

  return {
    /** A patch that makes three statements. */
    talk: said.map((value): Change => ({ op: "add", path: "/talk/said/-", value })),
    choosing: scene({}, undefined, asking(VERBS)),
    revealed: scene({ stage: "revealed" }, unvoted(chosen)),
    voting: scene({ stage: "voting" }, unvoted(chosen), asking(handOf(0).map((card) => `cast ${card}`))),
    failed: scene({ stage: "tallied" }, failed),
    trading: scene({ stage: "giving", actor: 2 }, trading(false), asking([`give ${handOf(0)[0]}`])),
    traded: scene({ stage: "resolved", actor: 2 }, trading(true)),
    passed: scene({ stage: "tallied" }, passed),
    caught: ended("caught", passed),
    /** The same vote, had seat 0 been the outliar. */
    framed: ended("framed", passed),
    detonated: ended("detonated", blown),
  };
}
