import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { closeOnBack } from "./back";
import { layers, Notices } from "./notices";
import { t } from "./texts";
import "./sheet.css";

interface SheetProps {
  title: string;
  /** Called on Escape, Back, the close button or a tap outside. Without it, the sheet has none of them. */
  onClose?: () => void;
  /** Stays in view under the scrolling body. */
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, footer, wide, class: extra, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    heading.current?.focus();
    layers.value = [...layers.peek(), id];
    return () => {
      layers.value = layers.peek().filter((layer) => layer !== id);
      // Closing, rather than only removing, hands the focus back to the opener.
      element?.close();
    };
  }, [id]);

  const close = useRef(onClose);
  close.current = onClose;
  const closable = onClose !== undefined;
  useLayoutEffect(() => (closable ? closeOnBack(() => close.current?.()) : undefined), [closable]);

  // Browsers close a dialog on Escape whether or not the page agrees.
  const closed = ({ currentTarget }: { currentTarget: HTMLDialogElement }) => {
    if (!currentTarget.isConnected) return;
    if (onClose) onClose();
    else currentTarget.showModal();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap outside.
    <dialog
      ref={dialog}
      class={["sheet", wide && "sheet-wide", extra].filter(Boolean).join(" ")}
      aria-labelledby={id}
      onClose={closed}
      onClick={(event) => event.target === event.currentTarget && onClose?.()}
    >
      <header class="sheet-header">
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {onClose && <IconButton icon="close" label={t("close")} onClick={onClose} />}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer class="sheet-footer">{footer}</footer>}
      <Notices layer={id} />
    </dialog>
  );
}
