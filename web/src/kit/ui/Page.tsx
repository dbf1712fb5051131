import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { appName } from "../i18n/app-name";
import { LinkButton } from "./Button";
import { t } from "./texts";
import "./page.css";

/** Names the browser's tab. */
export function useTitle(title?: string) {
  const name = appName();
  useEffect(() => {
    document.title = title && title !== name ? `${title} · ${name}` : name;
  }, [title, name]);
}

interface PageProps {
  title: string;
  /** The button at the right of the title. */
  action?: ComponentChildren;
  wide?: boolean;
  /** Where the arrow leads, if not home. */
  back?: { href: string; label: string };
  children: ComponentChildren;
}

/** A scrolling screen under a title, with the way home. */
export function Page({ title, action, wide, back, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // A change of route loads no page, so a screen reader would otherwise say nothing.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class={wide ? "page page-wide" : "page"}>
      <header class="page-header felt">
        <div class="page-column">
          <LinkButton
            href={back?.href ?? "#/"}
            variant="quiet"
            class="button-icon"
            icon="back"
            aria-label={back?.label ?? t("home")}
          />
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {action}
        </div>
      </header>
      <main class="page-column page-body">{children}</main>
    </div>
  );
}
