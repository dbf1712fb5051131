import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

/** Opens the system's choice of file. It takes any type, because chat apps rename what they pass on. */
export function FileButton({
  onFile,
  ...look
}: ComponentProps<typeof Button> & { onFile(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // So that the same file can be picked again.
    currentTarget.value = "";
  };
  return (
    <>
      <Button {...look} icon="folder" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={pick} />
    </>
  );
}
