import type { OptionSource } from "../../kit/options/catalog";
import { transport } from "../../kit/transport";
import { refusals } from "./refusals";

/** What the game's options are loaded and checked by. */
export const optionSource = {
  name: "yixing",
  refusals,
  loadOptionTexts: () => import("./option-texts"),
  checkRules: (options) => transport.tool("yixing", "calculate", { options }),
} satisfies OptionSource;
