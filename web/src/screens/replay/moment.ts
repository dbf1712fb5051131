import { useEffect, useState } from "preact/hooks";
import { links, type Moment } from "../route";

/** Safari refuses a page that rewrites its address many times a second. */
const ADDRESS_MS = 350;

function fromAddress(): Moment {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const whole = (name: string) => (/^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined);
  return {
    deal: whole("deal"),
    step: whole("step"),
    seat: whole("seat"),
    open: query.get("open") === "true",
    study: query.get("study") === "true",
  };
}

export type Move = (change: Moment) => void;

/** The moment that the address holds. Moving adds nothing to the browser's history. */
export function useMoment(id: string, match?: number): [Moment, Move, link: string] {
  const [moment, setMoment] = useState(fromAddress);
  const link = links.replay(id, match, moment);
  useEffect(() => {
    const follow = () => setMoment(fromAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    const before = location.hash;
    const timer = setTimeout(
      () => location.hash === before && history.replaceState(null, "", link),
      ADDRESS_MS,
    );
    return () => clearTimeout(timer);
  }, [link]);
  return [moment, (change) => setMoment((now) => ({ ...now, ...change })), link];
}
