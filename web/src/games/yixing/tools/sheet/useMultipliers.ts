import { useEffect } from "preact/hooks";
import { type Evening, evenings, keep } from "./evenings";
import { before, settle } from "./settling";

/** Lists the multipliers of rows that were stored without them. Their figures stay as they are. */
export async function withMultipliers(evening: Evening): Promise<Evening> {
  const rows = [];
  for (const [at, row] of evening.rows.entries()) {
    const multipliers = row.multipliers ?? (await settle(before(evening, at), row))?.multipliers ?? [];
    rows.push({ ...row, multipliers });
  }
  return { ...evening, rows };
}

/** Does so for the open evening. With no network it waits for the next change. */
export function useMultipliers(evening: Evening) {
  useEffect(() => {
    if (evening.rows.every(({ multipliers }) => multipliers)) return;
    withMultipliers(evening).then(
      (filled) => evenings()[0] === evening && keep(filled),
      () => {},
    );
  }, [evening]);
}
