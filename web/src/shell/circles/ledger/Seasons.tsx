import { useState } from "preact/hooks";
import { tidyName } from "../../../kit/i18n/names";
import { circles } from "../../../kit/transport/circles";
import { Button } from "../../../kit/ui/Button";
import { ConfirmSheet } from "../../../kit/ui/ConfirmSheet";
import { Field } from "../../../kit/ui/controls";
import { Sheet } from "../../../kit/ui/Sheet";
import { TaskButton } from "../../../kit/ui/TaskButton";
import { TextInput } from "../../../kit/ui/TextInput";
import { useTask } from "../../../kit/ui/useTask";
import { NameInput } from "../../NameField";
import type { CircleProps, CircleSheetProps } from "../props";
import { t as circleText } from "../texts";
import { dawnOf, plainTimeIn } from "./dates";
import { t } from "./texts";

function BeginSheet({ circle, view, onClose, onBegun }: CircleSheetProps & { onBegun(): void }) {
  const [name, setName] = useState("");
  const [date, setDate] = useState("");
  const begin = async () => {
    await circles.order(circle, "season", { name, from: date ? dawnOf(date, view.zone) : undefined });
    onBegun();
    onClose();
  };
  const footer = (
    <TaskButton variant="primary" disabled={!tidyName(name)} task={begin}>
      {t("beginSeason")}
    </TaskButton>
  );
  return (
    <Sheet title={t("beginSeason")} footer={footer} onClose={onClose}>
      <section class="card">
        <Field label={t("seasonName")}>
          <NameInput label={t("seasonName")} placeholder="" value={name} onChange={setName} />
        </Field>
        <Field label={t("seasonFrom")} help={t("seasonFromHelp")}>
          <TextInput
            type="date"
            label={t("seasonFrom")}
            max={plainTimeIn(view.zone, Date.now()).slice(0, 10)}
            value={date}
            onChange={setDate}
          />
        </Field>
      </section>
    </Sheet>
  );
}

/** An owner's ways to begin and end a season. */
export function SeasonButtons({ onBegun, ...props }: CircleProps & { onBegun(): void }) {
  const [open, setOpen] = useState<"begin" | "end">();
  const [, run] = useTask();
  const close = () => setOpen(undefined);
  const running = props.view.seasons.find(({ to }) => !to);
  return (
    <div class="circle-buttons">
      {running && (
        <Button icon="flag" aria-haspopup="dialog" onClick={() => setOpen("end")}>
          {t("endSeason")}
        </Button>
      )}
      <Button icon="plus" aria-haspopup="dialog" onClick={() => setOpen("begin")}>
        {t("beginSeason")}
      </Button>
      {open === "begin" && <BeginSheet {...props} onBegun={onBegun} onClose={close} />}
      {open === "end" && running && (
        <ConfirmSheet
          title={t("endSeasonAsk", { name: running.name })}
          warning={t("endSeasonMeans")}
          no={circleText("cancel")}
          yes={t("endSeason")}
          onConfirm={() => run(() => circles.order(props.circle, "season", {}))}
          onClose={close}
        />
      )}
    </div>
  );
}
