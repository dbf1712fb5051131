import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

interface ConfirmSheetProps {
  title: string;
  warning: string;
  /** The two buttons' labels. */
  no: string;
  yes: string;
  onConfirm(): void;
  /** Called on either answer. */
  onClose(): void;
  /** Choices that go with a yes. */
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function ConfirmSheet({ title, warning, no, yes, onConfirm, onClose, children }: ConfirmSheetProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const answers = (
    <>
      <Button onClick={onClose}>{no}</Button>
      <Button variant="primary" onClick={confirm}>
        {yes}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={answers}>
      <div class="stack">
        <p>{warning}</p>
        {children}
      </div>
    </Sheet>
  );
}
