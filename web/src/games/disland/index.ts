import type { GameModule } from "../../kit/game";
import { describeMissed, narrator } from "./table/narrator";
import { Table } from "./table/Table";

export default { Table, narrator, describeMissed } satisfies GameModule;
