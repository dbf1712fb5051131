import { localTransport } from "./local";
import { serverTransport } from "./server";
import type { Transport } from "./transport";

/** Whether tables run in this browser, as in the offline file and the static site, or on a server. */
export const standalone = import.meta.env.MODE !== "production" && import.meta.env.MODE !== "development";

/** Nothing else in the page touches the network. The build keeps only the one that it uses. */
export const transport: Transport = standalone ? localTransport : serverTransport;
