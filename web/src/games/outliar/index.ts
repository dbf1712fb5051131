import type { GameModule } from "../../kit/game";
import { narrator } from "./table/narrator";
import { Table } from "./table/Table";
import { describeMissed } from "./table/words";

export default { Table, narrator, describeMissed } satisfies GameModule;
