import type { GameModule } from "../../kit/game";
import { TableWithTips } from "./lesson/Tips";
import { narrator } from "./table/narrator";
import { describeMissed } from "./table/words";

export default { Table: TableWithTips, narrator, describeMissed } satisfies GameModule;
