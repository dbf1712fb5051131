import type { ReadonlySignal } from "@preact/signals";
import { useAnnounced } from "./useAnnounced";

interface AnnouncedProps {
  text: ReadonlySignal<string | false | undefined>;
  /** The text is spoken again whenever this changes. */
  again?: ReadonlySignal<string>;
}

/** `useAnnounced` for signals, so that its parent is not drawn again when they change. */
export function Announced({ text, again }: AnnouncedProps) {
  useAnnounced(text.value, again?.value);
  return null;
}
