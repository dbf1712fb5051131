import { useState } from "preact/hooks";
import { useDraft } from "../../../kit/device/drafts";
import { isNumber, isString } from "../../../kit/device/storage";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Button } from "../../../kit/ui/Button";
import { ChoiceField, Field } from "../../../kit/ui/controls";
import { TextInput } from "../../../kit/ui/TextInput";
import { isTableSize, TableSize, tableSize } from "../rules/TableSize";
import { seatsUpTo } from "./deal";
import type { Room } from "./saved";
import { t } from "./texts";

interface FormProps {
  first: (Room & { seat?: number }) | null;
  /** Why the link that led here was refused. */
  refusal?: string;
  onSit(room: Room, seat: number): void;
  onBack?(): void;
}

export function DealerForm({ first, refusal, onSit, onBack }: FormProps) {
  const form = `outliar.dealer/${first?.players}/${first?.phrase}`;
  const [phrase, setPhrase] = useDraft(`${form}/phrase`, first?.phrase ?? "", isString);
  const [players, setPlayers] = useDraft(`${form}/players`, first?.players ?? tableSize.value, isTableSize);
  const [seat, setSeat] = useDraft(`${form}/seat`, first?.seat ?? 0, isNumber);
  const [tried, setTried] = useState(false);
  const fault =
    (phrase === "" && t("noPhrase")) ||
    (seat === 0 && t("noSeat")) ||
    (seat > players && t("seatBeyond", { seat, players }));
  const sit = () => {
    setTried(true);
    if (fault) return;
    tableSize.value = players;
    onSit({ phrase, players }, seat);
  };
  const problem = tried ? fault : refusal;
  return (
    <div class="aid stack">
      <p class="aid-intro">{t("dealerIntro")}</p>
      <section class="card aid-form">
        <Field stacked label={t("phrase")} help={t("phraseHelp")}>
          <TextInput
            class="aid-phrase"
            label={t("phrase")}
            autocapitalize="off"
            // Preact would set a property, for which any string is true.
            inputRef={(input) => input?.setAttribute("autocorrect", "off")}
            spellcheck={false}
            aria-invalid={tried && phrase === ""}
            value={phrase}
            onChange={setPhrase}
            onEnter={sit}
          />
          {phrase !== phrase.trim() && (
            <p class="aid-warning" role="status">
              {t("outerSpaces")}
            </p>
          )}
        </Field>
        <TableSize value={players} onChange={setPlayers} />
        <ChoiceField
          label={t("seat")}
          help={t("seatHelp")}
          value={String(seat)}
          choices={seatsUpTo(players).map(String)}
          text={(each) => <SeatMark seat={Number(each) - 1} />}
          onChange={(each) => setSeat(Number(each))}
        />
      </section>
      {problem && (
        <p class="aid-warning" role="alert">
          {problem}
        </p>
      )}
      <Button variant="primary" large onClick={sit}>
        {t("sit")}
      </Button>
      {onBack && (
        <Button variant="quiet" onClick={onBack}>
          {t("backToGame")}
        </Button>
      )}
    </div>
  );
}
