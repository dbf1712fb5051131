import type { GameModule } from "../module";
import { narrator } from "./table/narrator";
import { Table } from "./table/Table";
import { describeDefault } from "./table/words";

export default { Table, narrator, describeDefault } satisfies GameModule;
