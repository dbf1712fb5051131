import { reducedMotion } from "../../../../kit/device/media";
import type { Beat } from "./beats";

/** The seat on which the mask rests in the hunt. It follows from nothing secret. */
export const huntedSeat = ({ name, step }: Beat, seats: number) =>
  name === "hunt" && !reducedMotion.peek() ? step % seats : null;
