import { useContext } from "preact/hooks";
import { paint } from "../../../kit/seats/looks";
import type { Text } from "../../../kit/wire/plain.gen";
import { PieceFace } from "../pieces/PieceFace";
import { t } from "../texts";
import { isHidden, type Part, seatIn } from "../words";
import { Reading } from "./context";

function Drawn({ part }: { part: Part }) {
  const { names } = useContext(Reading);
  const { kind, value } = part;
  if (kind === "die" || kind === "card") {
    const hidden = isHidden(part);
    return <PieceFace shape={kind} face={hidden ? "" : value} label={hidden ? t(`hidden.${kind}`) : value} />;
  }
  const seat = seatIn(part, names);
  if (seat === undefined) return <>{value}</>;
  return (
    <bdi class="plain-named" style={paint(seat)}>
      {names[seat]}
    </bdi>
  );
}

/** Words, with their seats, dice and cards drawn among them. */
export function Parts({ parts }: { parts: Part[] }) {
  return (
    <span class="plain-said">
      {parts.map((part, at) => (
        <Drawn key={at} part={part} />
      ))}
    </span>
  );
}

/** One of a scene's texts. */
export function Said({ text }: { text: Text }) {
  return <Parts parts={useContext(Reading).words.parts(text)} />;
}

/** An action's label. */
export function Label({ action }: { action: string }) {
  return <Parts parts={useContext(Reading).words.action(action)} />;
}
