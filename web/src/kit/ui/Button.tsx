import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import "./button.css";

interface Look {
  /** "quiet" has no background, and takes the colour of the text around it. */
  variant?: "primary" | "secondary" | "quiet";
  large?: boolean;
  icon?: IconName;
  class?: string;
  children?: ComponentChildren;
}

type NativeProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof Look>;

function dress<P extends Look>({ variant = "secondary", large, icon, class: extra, children, ...rest }: P) {
  return {
    ...rest,
    class: ["button", `button-${variant}`, large && "button-large", extra].filter(Boolean).join(" "),
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children}
      </>
    ),
  };
}

export function Button(props: Look & NativeProps) {
  return <button type="button" {...dress(props)} />;
}

/** A link that looks like a button. */
export function LinkButton(
  props: Look & {
    href: string;
    download?: boolean | string;
    target?: "_blank";
    "aria-label"?: string;
    onClick?(): void;
  },
) {
  return <a {...dress(props)} />;
}

/** A button that shows only an icon. `label` names it for a screen reader. */
export function IconButton({ label, ...rest }: { icon: IconName; label: string } & NativeProps) {
  return <Button variant="quiet" class="button-icon" aria-label={label} title={label} {...rest} />;
}
