import type { CellBoard } from "../wire.gen";
import { t } from "./texts";
import "./styles/legend.css";

/** Says what the red cell is, while there is one. */
export function Legend({ cells }: { cells: CellBoard[] }) {
  return cells.some(({ state }) => state === "marked") ? <p class="di-legend">{t("sinks")}</p> : null;
}
