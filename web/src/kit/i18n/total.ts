/** A score with its sign, such as +3 or −1.5. */
export const showTotal = (total: number) =>
  total.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: 2 }).replace("-", "−");
