import { isListOf, isString, stored } from "../../kit/device/storage";
import { freeFace, isPersonFace } from "../../kit/seats/casting";
import type { PersonFace } from "../../kit/seats/faces";
import { Field, Stepper } from "../../kit/ui/controls";
import { FaceButton } from "../faces/FaceButton";
import { NameInput } from "../NameField";
import { t } from "./texts";

const FEWEST = 2;

const typed = stored<string[]>(
  "party",
  Array(FEWEST).fill(""),
  (value): value is string[] => isListOf(value, isString) && value.length >= FEWEST,
);

const wished = stored<PersonFace[]>("party-faces", [], (value): value is PersonFace[] =>
  isListOf(value, isPersonFace),
);

/** Those who share the device at a table of this size, each with a name as typed and a face of their own. */
export function partyOf(seats: number) {
  const worn: PersonFace[] = [];
  return typed.value.slice(0, seats).map((name, at) => {
    const face = freeFace(worn, wished.value[at]);
    worn.push(face);
    return { name, face };
  });
}

export function PeopleFields({ seats }: { seats: number }) {
  const party = partyOf(seats);
  const wearers = Object.fromEntries(
    party.map(({ name, face }, at) => [face, name || t("person", { number: at + 1 })]),
  );
  const resize = (length: number) => {
    typed.value = Array.from({ length }, (_, at) => typed.value[at] ?? "");
  };
  const rename = (at: number, name: string) => {
    typed.value = typed.value.map((old, each) => (each === at ? name : old));
  };
  const choose = (at: number, face: PersonFace) => {
    wished.value = party.map((person, each) => (each === at ? face : person.face));
  };
  return (
    <>
      <Field label={t("people")} help={t("peopleHelp")}>
        <Stepper label={t("people")} value={party.length} min={FEWEST} max={seats} onChange={resize} />
      </Field>
      {party.map(({ name, face }, at) => {
        const label = t("person", { number: at + 1 });
        return (
          <Field key={at} label={label}>
            <FaceButton
              label={t("face", { number: at + 1 })}
              seat={at}
              face={face}
              wearers={wearers}
              onChoose={(now) => choose(at, now)}
            />
            <NameInput label={label} value={name} onChange={(now) => rename(at, now)} />
          </Field>
        );
      })}
    </>
  );
}
