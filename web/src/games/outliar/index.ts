import type { GameModule } from "../module";
import { narrator } from "./table/narrator";
import { Table } from "./table/Table";

export default { Table, narrator } satisfies GameModule;
