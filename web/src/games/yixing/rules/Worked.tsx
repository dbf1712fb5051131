import type { Values } from "../../../kit/options/values";
import { Explained } from "../../../kit/rules/prose";
import { Pending } from "../../../kit/ui/Status";
import { ItemisedScore } from "../table/pieces/ItemisedScore";
import { t as table } from "../table/texts";
import { tilesOf } from "../tiles/notation";
import { WINDS } from "../tools/address";
import { useTool } from "../tools/useTool";
import type { Calculation } from "../wire.gen";
import type { Example } from "./hands";
import { Hand } from "./pictures";
import type { RulesText } from "./text";

const questionOf = ({ held, declared, flowers, winner, by }: Example, options: Values) => ({
  hand: held,
  melds: declared?.split(" ").map((tiles) => ({ kind: "chow", tiles })),
  flowers: tilesOf(flowers ?? "").length,
  win: winner,
  seat: "south",
  by,
  from: by === "self" ? "" : "west",
  options,
});

/** An example as the game scores it under a house's rules. One that those rules forbid is left out. */
export function Worked(props: { example: Example; given: Values; words: RulesText["examples"] }) {
  const { example, given, words } = props;
  const asked = useTool<Calculation>("calculate", questionOf(example, given));
  const { bill, payments = [], problem } = asked.value ?? {};
  if (problem) return null;
  const gain = payments.length ? `+${Math.max(...payments)}` : words.noWin;
  return (
    <Explained entry={[words.ways[example.by], ""]} badge={bill ? gain : undefined}>
      <Hand {...example} />
      {bill ? (
        <ItemisedScore bill={bill} names={WINDS.map((wind) => table(`wind_${wind}`))} payments={payments} />
      ) : (
        <Pending load={asked} />
      )}
    </Explained>
  );
}
