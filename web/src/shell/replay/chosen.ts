import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { FILE, links } from "../../kit/links/route";

/** The file that was last picked or dropped. Nothing has checked it yet. */
export const chosen = signal<File | undefined>(undefined);

export function choose(file?: File) {
  if (!file) return;
  chosen.value = file;
  location.hash = links.replay(FILE);
}

/** Opens a file that is dropped anywhere on the page. */
export function useDrop() {
  useLayoutEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") choose(event.dataTransfer.files[0]);
    };
    const kinds = ["dragover", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, take);
    return () => {
      for (const kind of kinds) removeEventListener(kind, take);
    };
  }, []);
}
