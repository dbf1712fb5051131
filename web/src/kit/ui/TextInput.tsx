import type { InputHTMLAttributes, Ref } from "preact";
import "./controls.css";

type NativeProps = Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "onChange" | "class" | "ref">;

interface TextInputProps {
  /** The spoken name. */
  label: string;
  value: string;
  onChange(value: string): void;
  /** Called on Enter, unless that Enter confirms Chinese or Japanese input. */
  onEnter?(): void;
  class?: string;
  inputRef?: Ref<HTMLInputElement>;
}

// Safari ends the composition before this keydown, so only the key code tells.
const COMPOSING = 229;

/** One line of text. Use `onEnter` rather than a form, which any Enter would submit. */
export function TextInput(props: TextInputProps & NativeProps) {
  const { label, onChange, onEnter, class: extra, inputRef, ...rest } = props;
  return (
    <input
      autocomplete="off"
      {...(rest as InputHTMLAttributes<HTMLInputElement>)}
      ref={inputRef}
      class={extra ? `text-input ${extra}` : "text-input"}
      aria-label={label}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING) return;
        event.preventDefault();
        onEnter?.();
      }}
    />
  );
}
