import { useEffect, useState } from "preact/hooks";
import { links, type Moment, wordIn } from "../../kit/links/route";
import { replaceAddress } from "../../kit/ui/back";

/** Safari refuses a page that rewrites its address many times a second. */
const ADDRESS_MS = 350;

function fromAddress(): Moment {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const word = (name: string) => wordIn(query.get(name) ?? "");
  const whole = (name: string) => (/^\d+$/.test(word(name)) ? Number(word(name)) : undefined);
  return {
    deal: whole("deal"),
    step: whole("step"),
    seat: whole("seat"),
    open: word("open") === "true",
    study: word("study") === "true",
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
    const timer = setTimeout(() => location.hash === before && replaceAddress(link), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [link]);
  return [moment, (change) => setMoment((now) => ({ ...now, ...change })), link];
}
