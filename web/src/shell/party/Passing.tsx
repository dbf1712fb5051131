import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameEntry } from "../../kit/game";
import { transport } from "../../kit/transport";
import { Session } from "../session";
import { Playing } from "../table/Playing";
import { Cover } from "./Cover";
import { Holding } from "./Holding";
import { Party } from "./party";

/** Long enough to see one's own move land before the cover comes down. */
const LINGER_MS = { human: 1200, fast: 600, instant: 0 };

function nameOf(person: Session) {
  const table = person.table.value;
  return table?.seats[table.seat ?? -1]?.name ?? "";
}

interface PassingProps {
  game: GameEntry;
  host: Session;
  /** The other people's tokens. */
  guests: string[];
}

/** A table whose people share this device. Only its holder's view is ever in the page. */
export function Passing({ game, host, guests }: PassingProps) {
  const [party] = useState(
    () => new Party([host, ...guests.map((token) => new Session(transport, { id: host.place.id, token }))]),
  );
  useEffect(
    () => () => {
      for (const guest of party.people.slice(1)) guest.close();
    },
    [party],
  );
  const [lookingBack, setLookingBack] = useState(false);
  const viewer = party.viewer.value;
  // Once a deal has ended there are no secrets, and everybody reads the result together.
  const open = host.table.value?.status === "over" || Boolean((viewer ?? host).table.value?.deal?.seed);
  const shown = host.table.value?.status === "over" ? host : (viewer ?? host);
  const table = shown.table.value;
  const wanted = open || party.people.some((person) => !person.table.value) ? undefined : party.wanted;
  const next = wanted === viewer ? undefined : wanted;

  const cover = () => {
    party.covered.value = true;
  };
  useEffect(() => {
    if (!next) return setLookingBack(false);
    if (lookingBack) return;
    const timer = setTimeout(cover, LINGER_MS[table?.pace ?? "human"]);
    return () => clearTimeout(timer);
  }, [next, lookingBack]);
  const answer = useMemo(() => (action: string) => party.act(shown, action), [party, shown]);

  if (table && (open || (viewer && !party.covered.value))) {
    const passOn = party.decoy ? () => party.act(shown).then(cover) : next && cover;
    return (
      <Playing
        key={shown.place.token}
        call=""
        game={game}
        table={table}
        session={shown}
        answer={answer}
        together={open}
        host={host}
        strip={(narrator) =>
          !open && (
            <Holding
              table={table}
              name={nameOf(shown)}
              news={party.news}
              narrator={narrator}
              decoy={party.decoy}
              onPass={passOn}
            />
          )
        }
      />
    );
  }
  const uncover = (person: Session, again: boolean) => ({
    seat: person.table.value?.seat ?? 0,
    name: nameOf(person),
    show() {
      setLookingBack(again);
      party.uncover(person);
    },
  });
  return (
    <Cover
      key={wanted?.place.token}
      game={game}
      next={wanted && uncover(wanted, false)}
      last={viewer && viewer !== wanted ? uncover(viewer, true) : undefined}
    />
  );
}
