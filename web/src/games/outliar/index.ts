import type { GameModule } from "../module";
import { narrator } from "./table/narrator";
import { Table } from "./table/Table";
import { describeMissed } from "./table/words";

export default { Table, narrator, describeMissed } satisfies GameModule;
