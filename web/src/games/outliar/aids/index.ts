import "./aids.css";

// One module, so that opening any aid brings all three.
export { Dealer } from "./Dealer";
export { Moderator } from "./Moderator";
export { PassThePhone } from "./PassThePhone";
