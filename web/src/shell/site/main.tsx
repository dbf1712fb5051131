// The static site's entry: the standalone page, kept for offline use.
import "./engine";
import "../../main";
import { homeExtras } from "../home/extras";
import { Keeping, UpdateOffer } from "./Offers";
import { keepOffline } from "./updates";

homeExtras.value = { top: <UpdateOffer />, footer: <Keeping /> };
// Plain HTTP and some private windows have no service workers. The site then needs its network.
if ("serviceWorker" in navigator) keepOffline().catch(console.warn);
