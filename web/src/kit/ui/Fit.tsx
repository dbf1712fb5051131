import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./fit.css";

/** Each try lays the content out this much larger, and draws it smaller in proportion. */
const STEP = 1.06;
const MOST_TRIES = 30;

/** By the layout alone, since the scrolling size also counts whatever is in flight. */
const overflows = (part: HTMLElement, content: HTMLElement) =>
  part.offsetWidth > content.offsetWidth + 1 || part.offsetTop + part.offsetHeight > content.offsetHeight + 1;

function fit(frame: HTMLElement | null) {
  const content = frame?.firstElementChild;
  if (!(content instanceof HTMLElement)) return;
  const parts = [...content.querySelectorAll<HTMLElement>(":scope > *")];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    content.style.setProperty("--fit", String(STEP ** tries));
    if (!parts.some((part) => overflows(part, content))) return;
  }
}

/** A box for a screen that nobody can scroll. What it holds is drawn smaller if it would overflow. */
export function Fit(props: { class?: string; children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fit(frame.current));
  return (
    <div ref={frame} class={`fit ${props.class ?? ""}`}>
      <div>{props.children}</div>
    </div>
  );
}
