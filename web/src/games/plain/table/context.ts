import { createContext } from "preact";
import { Words } from "../words";

/** What every part of the table needs to put a game's texts into words. */
export const Reading = createContext({ words: new Words({ name: "" }), names: [] as string[] });

/** What a piece needs to be tapped. `pending` is the answer that is on its way. */
export const Tapping = createContext({ legal: [] as string[], pending: "", answer(_action: string) {} });
