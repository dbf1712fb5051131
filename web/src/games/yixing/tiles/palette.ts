export const IVORY = "#faf6ea";
export const NAVY = "#2d3d67";
export const RED = "#af2b36";
export const GREEN = "#16663a";
export const PALE_GREEN = "#a9d1a6";
export const PINK = "#e58f98";
export const GOLD = "#d9992b";
export const WHITE = "#ffffff";

/** Anything thinner vanishes on a tile 19 px wide. */
export const THINNEST = 3;
