import { readFileSync } from "node:fs";

interface Row {
  phrase: string;
  players: number;
  room: string;
  games: [outliar: number, decoy: number][];
}

const VECTORS = new URL(
  "../../../internal/games/outliar/dealer/testdata/outliar-dealer.jsonl",
  import.meta.url,
);

/** What Outliar's dealer must deal for each phrase. */
export const dealerRows: Row[] = readFileSync(VECTORS, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
