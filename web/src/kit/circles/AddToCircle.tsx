import { useState } from "preact/hooks";
import { type HeldCircle, heldCircle, heldCircles } from "../device/circles";
import { defineTexts } from "../i18n";
import { likeness } from "../i18n/names";
import { showTotal } from "../i18n/total";
import { circles } from "../transport/circles";
import { Button } from "../ui/Button";
import { Field, Select } from "../ui/controls";
import { toast } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import { Pending } from "../ui/Status";
import { TaskButton } from "../ui/TaskButton";
import { useLoad } from "../ui/useLoad";
import type { Member, Sheet as ScoreSheet } from "../wire/circle.gen";

const t = defineTexts("circles.add", {
  en: {
    add: "Add to a circle",
    circle: "Circle",
    who: "Say who each player is. The sheet counts as one match. If you add it again later, the new totals replace these.",
    guest: "A guest",
    confirm: "Add to the ledger",
    added: "It is in the ledger of {{circle}}.",
    voided: "It was added before, and {{name}} has voided it.",
  },
  zh: {
    add: "记入牌友圈",
    circle: "牌友圈",
    who: "请为每位玩家选好对应的成员。整张记分表算一场；以后再记入，会以新的总分为准。",
    guest: "客人",
    confirm: "记入战绩",
    added: "已记入「{{circle}}」的战绩。",
    voided: "这张表之前记入过，已被{{name}}作废。",
  },
  ja: {
    add: "サークルに記録",
    circle: "サークル",
    who: "それぞれがどのメンバーかを選んでください。この表は1戦として数えます。あとでもう一度記録すると、新しい合計に置き換わります。",
    guest: "ゲスト",
    confirm: "成績に加える",
    added: "「{{circle}}」の成績に加えました。",
    voided: "この表は記録済みで、{{name}}さんが無効にしています。",
  },
});

interface AddProps {
  /** Its players have names, which are matched with members. */
  sheet: ScoreSheet;
  onClose(): void;
}

function Matching({ sheet, onClose, circle, members }: AddProps & { circle: HeldCircle; members: Member[] }) {
  const [chosen, setChosen] = useState(() =>
    sheet.players.map(
      ({ name = "" }) => members.find((each) => likeness(each.name) === likeness(name))?.member ?? "",
    ),
  );
  const choose = (at: number, member: string) =>
    setChosen(chosen.map((other, seat) => (seat === at ? member : other === member ? "" : other)));
  const add = async () => {
    const players = sheet.players.map((player, at) => ({ ...player, member: chosen[at] }));
    const { voided_by: name } = await circles.order(circle, "sheets", { ...sheet, players });
    toast(name ? t("voided", { name }) : t("added", { circle: circle.name }));
    onClose();
  };
  return (
    <>
      <p>{t("who")}</p>
      <section class="card">
        {sheet.players.map(({ name = "", points }, at) => (
          <Field key={at} label={name} badge={showTotal(points)}>
            <Select
              label={name}
              value={chosen[at] ?? ""}
              choices={["", ...members.map(({ member }) => member)]}
              text={(id) => members.find(({ member }) => member === id)?.name ?? t("guest")}
              onChange={(member) => choose(at, member)}
            />
          </Field>
        ))}
      </section>
      <TaskButton variant="primary" disabled={!chosen.some(Boolean)} task={add}>
        {t("confirm")}
      </TaskButton>
    </>
  );
}

function WithMembers(props: AddProps & { circle: HeldCircle }) {
  const load = useLoad(() => circles.view(props.circle));
  return load.value ? <Matching {...props} members={load.value.members} /> : <Pending load={load} />;
}

function AddSheet(props: AddProps) {
  const ids = heldCircles.items.value.map(({ id }) => id);
  const [id, setId] = useState(ids[0] ?? "");
  const circle = heldCircle(id);
  return (
    <Sheet title={t("add")} onClose={props.onClose}>
      <div class="stack">
        <section class="card">
          <Field label={t("circle")}>
            <Select
              label={t("circle")}
              value={id}
              choices={ids}
              text={(each) => heldCircle(each)?.name}
              onChange={setId}
            />
          </Field>
        </section>
        {circle && <WithMembers key={id} {...props} circle={circle} />}
      </div>
    </Sheet>
  );
}

/** Offers a real table's score sheet to a circle's ledger. It is nothing in a browser that has no circle. */
export function AddToCircle({ sheet, disabled }: { sheet: ScoreSheet; disabled: boolean }) {
  const [open, setOpen] = useState(false);
  if (heldCircles.items.value.length === 0) return null;
  return (
    <>
      <Button icon="plus" disabled={disabled} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("add")}
      </Button>
      {open && <AddSheet sheet={sheet} onClose={() => setOpen(false)} />}
    </>
  );
}
