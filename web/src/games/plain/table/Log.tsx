import { useState } from "preact/hooks";
import { Button } from "../../../kit/ui/Button";
import type { Text } from "../../../kit/wire/plain.gen";
import { t } from "../texts";
import { Said } from "./Said";

const SHOWN_AT_FIRST = 40;

/** What has happened in this deal, the newest first. */
export function Log({ lines }: { lines: Text[] }) {
  const [all, setAll] = useState(false);
  const first = all ? 0 : Math.max(0, lines.length - SHOWN_AT_FIRST);
  const shown = lines.slice(first).map((line, at) => (
    <li key={first + at}>
      <Said text={line} />
    </li>
  ));
  return (
    <div class="plain-log">
      <h2>{t("log")}</h2>
      <ol reversed start={lines.length}>
        {shown.reverse()}
      </ol>
      {first > 0 && (
        <Button variant="quiet" icon="down" onClick={() => setAll(true)}>
          {t("earlier")}
        </Button>
      )}
    </div>
  );
}
