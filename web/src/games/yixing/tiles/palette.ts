// A tile is an image of its own, which the page's tokens cannot reach.
export const IVORY = "#faf6ea";
export const NAVY = "#2d3d67";
export const RED = "#af2b36";
export const GREEN = "#16663a";
export const PALE_GREEN = "#a9d1a6";
export const PINK = "#e58f98";
export const GOLD = "#d9992b";
export const WHITE = "#ffffff";

// The backs are the colour of Yixing's purple clay, and carry the teapot that is made from it.
export const CLAY = "#a5573a";
export const DARK_CLAY = "#773a27";
export const PALE_CLAY = "#c98460";
export const SHADED_IVORY = "#dbcfb1";

/** Anything thinner vanishes on a tile 19 px wide. */
export const THINNEST = 3;
