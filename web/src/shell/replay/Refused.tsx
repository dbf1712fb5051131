import { explain } from "../../kit/i18n/errors";
import { HomeButton } from "../../kit/links/HomeButton";
import type { Refusal } from "../../kit/transport/transport";
import { Status } from "../../kit/ui/Status";
import { OpenRecord } from "./OpenRecord";
import { t } from "./texts";

/** Numbers are all that is taken from the English message, so any other wording just names no place. */
function placeIn(message: string) {
  const [, line, column] = message.match(/line (\d+), column (\d+)/) ?? [];
  if (line && column) return t("place", { line, column });
  const [, deal, step] = message.match(/^deal (\d+)(?:, step (\d+))?:/) ?? [];
  return deal && (step ? t("placeStep", { deal, step }) : t("placeDeal", { deal }));
}

/** Why a record cannot be shown, and the way to another. */
export function Refused({ refusal }: { refusal: Refusal }) {
  const [title, detail] = explain(refusal);
  const words =
    refusal.code === "no_file"
      ? { title: t("noFile"), hint: t("noFileHint") }
      : { title, hint: placeIn(refusal.message), detail };
  return (
    <Status {...words}>
      <OpenRecord variant="primary" />
      <HomeButton />
    </Status>
  );
}
