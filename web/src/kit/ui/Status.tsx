import type { ComponentChildren } from "preact";
import type { Texts } from "../i18n";
import { explain } from "../i18n/errors";
import { Button } from "./Button";
import { t } from "./texts";
import type { Load } from "./useLoad";
import "./status.css";

interface StatusProps {
  title: string;
  /** What happens next. */
  hint?: string;
  /** The server's own words. */
  detail?: string;
  busy?: boolean;
  /** The buttons. */
  children?: ComponentChildren;
}

export function Spinner() {
  return <span class="spinner" aria-hidden="true" />;
}

/** A wait or a dead end, in the middle of whatever holds it. */
export function Status({ title, hint, detail, busy, children }: StatusProps) {
  return (
    <div class={busy ? "status-note status-busy" : "status-note"} role={busy ? "status" : "alert"}>
      {busy && <Spinner />}
      <h2>{title}</h2>
      {hint && <p>{hint}</p>}
      {detail && <small lang="en">{detail}</small>}
      {children && <div class="status-buttons">{children}</div>}
    </div>
  );
}

/** Stands in for something that has not loaded, yet or at all. */
export function Pending({ load, refusals }: { load: Omit<Load<unknown>, "value">; refusals?: Texts }) {
  if (!load.error) return <Status busy title={t("loading")} />;
  const [title, detail] = explain(load.error, refusals);
  return (
    <Status title={title} detail={detail}>
      <Button variant="primary" icon="again" onClick={load.retry}>
        {t("retry")}
      </Button>
    </Status>
  );
}
