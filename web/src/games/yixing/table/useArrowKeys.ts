import { useEffect, useRef } from "preact/hooks";

/** Moves the focus along the hand with the arrow keys, and up to the buttons. */
export function useArrowKeys() {
  const row = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const focus = document.activeElement;
      const free = focus === document.body || focus?.closest(".yx-near, .yx-hand, .yg-words");
      // The sheets of the coach and the waits open from beside the hand, and scroll by these keys.
      if (!free || focus?.closest("dialog") || event.altKey || event.ctrlKey || event.metaKey) return;
      const tiles = [...(row.current?.querySelectorAll("button") ?? [])];
      const buttons = [...document.querySelectorAll<HTMLElement>(".yx-actions button")];
      const line: HTMLElement[] = buttons.some((button) => button === focus) ? buttons : tiles;
      const at = line.indexOf(focus as HTMLElement);
      const targets: Record<string, HTMLElement | undefined> = {
        ArrowLeft: line[(at > 0 ? at : line.length) - 1],
        ArrowRight: line[(at + 1) % line.length],
        Home: line[0],
        End: line[line.length - 1],
        ArrowUp: buttons[0],
        ArrowDown: tiles[tiles.length - 1],
      };
      const target = targets[event.key];
      if (!target) return;
      event.preventDefault();
      target.focus();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
  return row;
}
