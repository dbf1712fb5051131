import type { GameModule } from "../module";
import { Table } from "./table/Table";
import { describeDefault } from "./table/words";

export default { Table, describeDefault } satisfies GameModule;
