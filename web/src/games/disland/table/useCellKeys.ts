import { useEffect } from "preact/hooks";

const WAYS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middleOf(cell: Element) {
  const { left, right, top, bottom } = cell.getBoundingClientRect();
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The nearest of the cells that lie more that way than across it. */
function nextTo(from: Element, cells: SVGElement[], [x, y]: [number, number]) {
  const start = middleOf(from);
  return cells
    .map((cell) => {
      const end = middleOf(cell);
      const [dx, dy] = [end.x - start.x, end.y - start.y];
      return { cell, along: dx * x + dy * y, across: Math.abs(dx * y + dy * x) };
    })
    .filter(({ along, across }) => along > across)
    .sort((a, b) => a.along + a.across - b.along - b.across)[0]?.cell;
}

/** While cells are lit, an arrow key goes to them from the question, and from one to its neighbour. */
export function useCellKeys(lit: boolean) {
  useEffect(() => {
    if (!lit) return;
    function onKey(event: KeyboardEvent) {
      const way = WAYS[event.key];
      const from = document.activeElement?.closest(".di-target, .di-dock");
      if (!way || !from || event.altKey || event.ctrlKey || event.metaKey) return;
      const cells = [...document.querySelectorAll<SVGElement>(".di-target")];
      event.preventDefault();
      (from.matches(".di-dock") ? cells[0] : nextTo(from, cells, way))?.focus();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [lit]);
}
