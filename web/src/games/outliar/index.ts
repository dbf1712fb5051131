import type { GameModule } from "../module";
import Twist from "./pieces/Twist";

export default { Table: Twist } satisfies GameModule;
