import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "./pieces.css";

interface HoldProps {
  /** What the button shows while the secret is hidden. */
  label: ComponentChildren;
  /** The secret. It is not in the page until it is shown. */
  children: ComponentChildren;
  /** Called each time that the secret is hidden again. */
  onHide?(): void;
  class?: string;
}

const isPress = ({ key }: KeyboardEvent) => key === " " || key === "Enter";

/** Shows a secret while a finger, the mouse or a key is down. A screen reader's click toggles it. */
export function HoldToReveal({ label, children, onHide, class: extra = "" }: HoldProps) {
  const [shown, setShown] = useState(false);
  const held = useRef(false);
  function show() {
    held.current = true;
    setShown(true);
  }
  function hide() {
    if (!held.current) return;
    held.current = false;
    setShown(false);
    onHide?.();
  }
  useEffect(() => {
    document.addEventListener("visibilitychange", hide);
    addEventListener("blur", hide);
    return () => {
      document.removeEventListener("visibilitychange", hide);
      removeEventListener("blur", hide);
    };
  });
  const onKey = (then: () => void) => (event: KeyboardEvent) => {
    if (!isPress(event)) return;
    event.preventDefault();
    then();
  };
  return (
    <button
      type="button"
      class={`ol-hold ${extra}`}
      data-shown={shown}
      data-repeats
      aria-live="polite"
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        show();
      }}
      onPointerUp={hide}
      onPointerCancel={hide}
      onKeyDown={onKey(show)}
      onKeyUp={onKey(hide)}
      onBlur={hide}
      // A click that no pointer made has no count.
      onClick={({ detail }) => detail === 0 && (held.current ? hide() : show())}
      onContextMenu={(event) => event.preventDefault()}
    >
      {shown ? children : label}
    </button>
  );
}
