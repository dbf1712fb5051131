import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Row } from "./offer";

interface ChipsProps extends Row {
  label: string;
  draw(value: string): ComponentChildren;
  onChange(value: string): void;
}

/** One of many, on a line that scrolls sideways, so that its height never changes. */
export function Chips({ label, values, legal, chosen, draw, onChange }: ChipsProps) {
  const name = useId();
  const row = useRef<HTMLDivElement>(null);
  // It scrolls only to a choice that is out of sight, and never from under a finger.
  useLayoutEffect(() => {
    const [line, chip] = [row.current, row.current?.querySelector(":checked")?.parentElement];
    if (!line || !chip) return;
    const left = chip.offsetLeft - line.scrollLeft;
    if (left + chip.offsetWidth <= 0 || left >= line.clientWidth) line.scrollLeft = chip.offsetLeft;
  }, [chosen]);
  return (
    <div ref={row} class="plain-chips" role="radiogroup" aria-label={label}>
      {values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === chosen}
            disabled={!legal.includes(value)}
            onChange={() => onChange(value)}
          />
          <span>{draw(value)}</span>
        </label>
      ))}
    </div>
  );
}
