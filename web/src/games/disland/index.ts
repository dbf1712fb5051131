import type { GameModule } from "../module";
import { Table } from "./table/Table";

export default { Table } satisfies GameModule;
