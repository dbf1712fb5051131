import { useContext, useState } from "preact/hooks";
import { Button } from "../../../kit/ui/Button";
import { t } from "../texts";
import { flatten } from "../words";
import { Chips } from "./Chips";
import { Reading, useAsked } from "./context";
import { depthOf, type Offer, rowsOf, withArgument, wordOf } from "./offer";
import { Label, Parts } from "./Said";

interface PickerProps {
  families: string[][];
  chosen: string;
  onChoose(action: string): void;
}

/** Chooses one action of many: its word if there are several, and then each argument. */
function Picker({ families, chosen, onChoose }: PickerProps) {
  const { words, names } = useContext(Reading);
  const familyOf = (word: string) => families.find(([first = ""]) => wordOf(first) === word) ?? [];
  const outline = (word: string) => flatten(words.action(word + " …".repeat(depthOf(familyOf(word)))), names);
  const verbs = families.map(([first = ""]) => wordOf(first));
  const verb = wordOf(chosen);
  const family = familyOf(verb);
  return (
    <div
      class="plain-picker"
      style={{ "--rows": Math.max(...families.map(depthOf)) + Number(verbs.length > 1) }}
    >
      {verbs.length > 1 && (
        <Chips
          label={t("move")}
          values={verbs}
          legal={verbs}
          chosen={verb}
          draw={outline}
          onChange={(word) => onChoose(familyOf(word)[0] ?? chosen)}
        />
      )}
      {rowsOf(family, chosen).map((row, index) => (
        <Chips
          key={`${verb} ${index}`}
          {...row}
          label={t("argument", { action: outline(verb), number: index + 1 })}
          draw={(value) => (value ? <Parts parts={[words.argument(verb, index, value)]} /> : t("none"))}
          onChange={(value) => onChoose(withArgument(family, chosen, index, value))}
        />
      ))}
    </div>
  );
}

/** The controls of one prompt. They stay in place, disabled, while its answer is on its way. */
export function Actions({ offer: { buttons, families } }: { offer: Offer }) {
  const { pending, answer } = useAsked();
  const [chosen, choose] = useState(families[0]?.[0]);
  const button = (action: string, primary: boolean) => (
    <Button
      key={primary ? "" : action}
      variant={primary ? "primary" : "secondary"}
      data-action={action}
      disabled={pending.value !== ""}
      onClick={() => answer(action)}
    >
      <Label action={action} />
    </Button>
  );
  const others = buttons.map((action) => button(action, !chosen && buttons.length === 1));
  // One fits beside the confirming button. More would part it from its picker.
  const above = chosen && buttons.length > 1;
  return (
    <div class="plain-actions">
      {above && <div class="plain-buttons plain-others">{others}</div>}
      {chosen && (
        <Picker families={families} chosen={chosen} onChoose={(action) => pending.value || choose(action)} />
      )}
      <div class="plain-buttons">
        {!above && others}
        {chosen && button(chosen, true)}
      </div>
    </div>
  );
}
