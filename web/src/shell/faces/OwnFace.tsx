import { seatAt } from "../../kit/device/seats";
import { freeFace, seatFaces } from "../../kit/seats/casting";
import type { PersonFace } from "../../kit/seats/faces";
import { playerFace } from "../../kit/seats/sit";
import type { SeatInfo } from "../../kit/wire/table.gen";
import type { Session } from "../session";
import { FaceButton } from "./FaceButton";

/** The names of those who wear each face, apart from one seat. */
function wearersAt(seats: SeatInfo[], except: number) {
  const faces = seatFaces(seats);
  return Object.fromEntries(
    seats.flatMap(({ name }, at) => (name && at !== except ? [[faces[at], name]] : [])),
  );
}

function remember(face: PersonFace) {
  playerFace.value = face;
}

/** The face that this browser will sit down with, in one of these seats. */
export function WishedFace({ seats = [], seat = 0 }: { seats?: SeatInfo[]; seat?: number }) {
  const wearers = wearersAt(seats, seat);
  const face = freeFace(Object.keys(wearers), playerFace.value);
  return <FaceButton seat={seat} face={face} wearers={wearers} onChoose={remember} />;
}

/** The face of the seat that a session holds. */
export function SeatedFace({ session }: { session: Session }) {
  const { seat = null, seats = [] } = session.table.value ?? {};
  if (seat === null) return null;
  async function change(face: PersonFace) {
    await session.order("face", { face });
    // On a shared device, the seat may be a guest's.
    if (!seatAt(session.place.id)?.guests) remember(face);
  }
  return (
    <FaceButton
      seat={seat}
      face={seatFaces(seats)[seat]}
      wearers={wearersAt(seats, seat)}
      onChoose={change}
    />
  );
}
