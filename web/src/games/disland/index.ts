import type { GameModule } from "../module";
import { describeMissed, narrator } from "./table/narrator";
import { Table } from "./table/Table";

export default { Table, narrator, describeMissed } satisfies GameModule;
