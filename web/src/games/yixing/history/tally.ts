/** How a hand went for one seat. Devices store these words. */
export type Tally = "self_drawn" | "won" | "dealt_in" | "other";
