import type { StageProps } from "../../../kit/game";

export default function Stage({ names }: StageProps) {
  return <p>{names.join(", ")}</p>;
}
