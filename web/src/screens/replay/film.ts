import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { transport } from "../../transport";
import { applyPatch } from "../../transport/patch";
import type { Frame, Record as MatchRecord, Scene } from "../../wire/record.gen";
import type { Snapshot } from "../../wire/table.gen";
import type { Source } from "./source";

/** Which deal, through whose eyes. */
export interface Angle {
  deal: number;
  seat?: number;
  open: boolean;
}

/** A step, and the table after it. */
export interface Shot extends Frame {
  scene: Scene;
}

export interface Film extends Angle {
  /** It holds this deal alone. */
  record: MatchRecord;
  shots: [Shot, ...Shot[]];
}

/** Scenes share their unchanged parts, so holding them all is cheap and any is reached at once. */
async function shoot(source: Source, angle: Angle): Promise<Film> {
  const record = await source.excerpt(angle.deal);
  let { scene, frames } = await transport.study("replay", record, angle);
  const shots = frames.map((frame) => {
    scene = applyPatch(scene, frame.patch);
    return { ...frame, scene };
  });
  return {
    ...angle,
    record: { ...record, ending: "excerpt", scores: scene.scores },
    shots: shots as Film["shots"],
  };
}

/** The last film stays up until the next has come. */
export function useFilm(source: Source, angle: Angle) {
  const films = useRef(new Map<string, Film>()).current;
  const [state, setState] = useState<{ failed?: string; error?: unknown }>({});
  const [attempt, retry] = useState({});
  const key = JSON.stringify(angle);
  useLayoutEffect(() => {
    let wanted = true;
    const show = (film: Film) => {
      films.set(key, film);
      if (wanted) setState({});
    };
    if (!films.has(key))
      shoot(source, angle).then(show, (error) => wanted && setState({ failed: key, error }));
    return () => {
      wanted = false;
    };
  }, [key, attempt]);
  const last = useRef<Film>();
  last.current = films.get(key) ?? last.current;
  if (state.failed === key) return { error: state.error, retry: () => retry({}) };
  return { film: last.current, retry: () => retry({}) };
}

/** A viewer has no shot of a step that it could not see, so the one before stands for it. */
export const indexOf = ({ shots }: Film, step = 1) =>
  Math.max(0, shots.filter((shot) => shot.step <= step).length - 1);

export const seatsOf = ({ players }: MatchRecord) =>
  players.map(({ name = "", bot = "" }) => ({
    name,
    bot,
    present: true,
    stand_in: false,
    left: false,
    total: 0,
  }));

/** A scene as a game's screen takes it. Nothing is asked, because nothing can be answered. */
export function tableOf({ record, seat }: Film, { view, scores, waiting_for }: Scene): Snapshot {
  return {
    game: record.game,
    status: "playing",
    options: record.options,
    pace: "human",
    timer: 0,
    coach: false,
    code: "",
    host: null,
    spectators: 0,
    seat: seat ?? null,
    seats: seatsOf(record),
    match: 1,
    deal: null,
    abandoned: false,
    view,
    prompt: null,
    scores,
    waiting_for,
    deadline: 0,
    chat: [],
  };
}
