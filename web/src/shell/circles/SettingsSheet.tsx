import { useState } from "preact/hooks";
import { games } from "../../games";
import type { GameEntry } from "../../kit/game";
import { circles } from "../../kit/transport/circles";
import { Button } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { Field, SwitchField } from "../../kit/ui/controls";
import { toast } from "../../kit/ui/notices";
import { Sheet } from "../../kit/ui/Sheet";
import { useTask } from "../../kit/ui/useTask";
import type { Settings } from "../../kit/wire/circle.gen";
import { goHomeAfter } from "./admission";
import { HouseRulesSheet } from "./HouseRulesSheet";
import { NameRow } from "./NameRow";
import { type CircleSheetProps, isOwner } from "./props";
import { t } from "./texts";
import { deviceZone } from "./zones";

/** A circle's house rules and time zone, and for an owner its name, its door and its end. */
export function SettingsSheet({ onClose, ...props }: CircleSheetProps) {
  const { circle, view } = props;
  const [asking, setAsking] = useState<"link" | "delete">();
  const [game, setGame] = useState<GameEntry>();
  const [, run] = useTask();
  const owner = isOwner(view);
  const zone = deviceZone();
  const set = (change: Settings) => circles.order(circle, "settings", change);
  const confirming = { no: t("cancel"), onClose: () => setAsking(undefined) };
  return (
    <>
      <Sheet title={t("settings")} onClose={onClose}>
        <div class="stack">
          <section class="card">
            <Field stacked label={t("houseRules")} help={t("houseRulesHelp")}>
              {games.value.map((each) => (
                <Button key={each.name} aria-haspopup="dialog" onClick={() => setGame(each)}>
                  {each.t("title")}
                </Button>
              ))}
            </Field>
            <Field label={t("zone")} help={t("zoneHelp")}>
              <span class="circle-zone">{view.zone}</span>
              {owner && zone && zone !== view.zone && (
                <Button onClick={() => run(() => set({ zone }))}>{t("useZone", { zone })}</Button>
              )}
            </Field>
          </section>
          {owner && (
            <>
              <section class="card circle-name">
                <Field stacked label={t("circleName")}>
                  <NameRow
                    key={view.name}
                    label={t("circleName")}
                    name={view.name}
                    save={(name) => set({ name })}
                  />
                </Field>
                <SwitchField
                  label={t("approval")}
                  help={t("approvalHelp")}
                  value={view.approval}
                  onChange={(approval) => run(() => set({ approval }))}
                />
                <Field label={t("circleLink")} help={t("newLinkMeans")}>
                  <Button aria-haspopup="dialog" onClick={() => setAsking("link")}>
                    {t("newLink")}
                  </Button>
                </Field>
              </section>
              <Button icon="close" aria-haspopup="dialog" onClick={() => setAsking("delete")}>
                {t("delete")}
              </Button>
            </>
          )}
        </div>
      </Sheet>
      {game && <HouseRulesSheet {...props} game={game} onClose={() => setGame(undefined)} />}
      {asking === "link" && (
        <ConfirmSheet
          {...confirming}
          title={t("newLinkAsk")}
          warning={t("newLinkMeans")}
          yes={t("newLink")}
          onConfirm={() => run(() => set({ new_link: true }).then(() => toast(t("linkChanged"))))}
        />
      )}
      {asking === "delete" && (
        <ConfirmSheet
          {...confirming}
          title={t("deleteAsk", { circle: view.name })}
          warning={t("deleteMeans")}
          yes={t("delete")}
          onConfirm={() => run(() => goHomeAfter(circle.id, circles.delete(circle)))}
        />
      )}
    </>
  );
}
