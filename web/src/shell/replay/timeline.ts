import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stillTable } from "../../kit/prompts/still-table";
import { transport } from "../../kit/transport";
import { applyPatch } from "../../kit/transport/patch";
import type { Frame, Record as MatchRecord, Position } from "../../kit/wire/record.gen";
import type { Snapshot } from "../../kit/wire/table.gen";
import type { Source } from "./source";

/** Which deal, through whose eyes. */
export interface Viewpoint {
  deal: number;
  seat?: number;
  open: boolean;
}

/** A step, and the table after it. */
export interface ShownFrame extends Frame {
  position: Position;
}

export interface Timeline extends Viewpoint {
  /** It holds this deal alone. */
  record: MatchRecord;
  frames: [ShownFrame, ...ShownFrame[]];
}

/** Positions share their unchanged parts, so holding them all is cheap and any is reached at once. */
async function loadTimeline(source: Source, viewpoint: Viewpoint): Promise<Timeline> {
  const record = await source.excerpt(viewpoint.deal);
  const replay = await transport.study("replay", record, viewpoint);
  let position = replay.scene;
  const frames = replay.frames.map((frame) => {
    position = applyPatch(position, frame.patch);
    return { ...frame, position };
  });
  return {
    ...viewpoint,
    record: { ...record, ending: "excerpt", scores: position.scores },
    frames: frames as Timeline["frames"],
  };
}

/** The last timeline stays up until the next has come. */
export function useTimeline(source: Source, viewpoint: Viewpoint) {
  const timelines = useRef(new Map<string, Timeline>()).current;
  const [state, setState] = useState<{ failed?: string; error?: unknown }>({});
  const [attempt, retry] = useState({});
  const key = JSON.stringify(viewpoint);
  useLayoutEffect(() => {
    let wanted = true;
    const show = (timeline: Timeline) => {
      timelines.set(key, timeline);
      if (wanted) setState({});
    };
    if (!timelines.has(key))
      loadTimeline(source, viewpoint).then(show, (error) => wanted && setState({ failed: key, error }));
    return () => {
      wanted = false;
    };
  }, [key, attempt]);
  const last = useRef<Timeline>();
  last.current = timelines.get(key) ?? last.current;
  if (state.failed === key) return { error: state.error, retry: () => retry({}) };
  return { timeline: last.current, retry: () => retry({}) };
}

/** A viewer has no frame of a step that it could not see, so the one before stands for it. */
export const indexOf = ({ frames }: Timeline, step = 1) =>
  Math.max(0, frames.filter((frame) => frame.step <= step).length - 1);

/** How many statements had been made before a frame's own. */
export const saidBefore = ({ frames }: Timeline, index: number) =>
  frames[index - 1]?.position.talk?.said.length ?? 0;

export const seatsOf = ({ players }: MatchRecord) =>
  players.map(({ name = "", bot = "" }) => ({
    name,
    bot,
    present: true,
    stand_in: false,
    left: false,
    total: 0,
  }));

/** A position as a game's screen takes it. Nothing is asked, because nothing can be answered. */
export function tableOf({ record, seat, frames }: Timeline, position: Position): Snapshot {
  const { view, scene, scores, talk, waiting_for } = position;
  const [deal] = record.deals;
  const ended = position === frames[frames.length - 1]?.position;
  return stillTable({
    game: record.game,
    options: record.options,
    bots_talk: talk !== undefined,
    seat: seat ?? null,
    seats: seatsOf(record),
    deal: deal ? { number: deal.number, hash: deal.hash, seed: ended ? deal.seed : "" } : null,
    view,
    scene,
    scores,
    waiting_for,
    talk,
  });
}
