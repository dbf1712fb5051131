import { heldSeats } from "../../../kit/device/seats";
import { sitAtNewTable } from "../../../kit/seats/sit";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { HUMAN } from "../../../kit/wire/table.gen";
import { guideAt } from "./progress";

async function begin() {
  await sitAtNewTable({
    game: "disland",
    seats: [HUMAN, "easy", "easy"],
    pace: "human",
    // Left out: two goals that the guide's suggestions would break, and one too long for six turns.
    options: { turns: 6, ice_pick_copies: 0, grenade_copies: 0, handgun_copies: 0 },
  });
  guideAt(heldSeats.peek()[0]?.id ?? "");
}

/** Opens a guided table as soon as it is shown. */
export default function Begin() {
  return <Pending load={useLoad(begin)} />;
}
