import { PERSON_FACES } from "../../kit/seats/casting";
import { Face } from "../../kit/seats/Face";
import type { FaceName, PersonFace } from "../../kit/seats/faces";
import { Sheet } from "../../kit/ui/Sheet";
import { useTask } from "../../kit/ui/useTask";
import { t } from "./texts";
import "./face-sheet.css";

export interface FaceChoice {
  /** The seat whose colour the faces take. */
  seat: number;
  face?: FaceName;
  /** By face, the other people who wear one. */
  wearers: Partial<Record<FaceName, string>>;
  onChoose(face: PersonFace): void | Promise<void>;
}

/** The twelve faces. A tap chooses one, and closes the sheet. */
export function FaceSheet({ title, onClose, ...choice }: FaceChoice & { title: string; onClose(): void }) {
  const [, run] = useTask();
  const choose = async (face: PersonFace) => {
    await choice.onChoose(face);
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="face-choices">
        {PERSON_FACES.map((face) => {
          const own = face === choice.face;
          const wearer = own ? undefined : choice.wearers[face];
          return (
            <button
              key={face}
              type="button"
              aria-pressed={own}
              aria-label={wearer && t("worn", { face: t(face), name: wearer })}
              disabled={wearer !== undefined}
              onClick={() => run(() => choose(face))}
            >
              <Face seat={choice.seat} animal={face} mood={own ? "glad" : "calm"} />
              <bdi>{wearer ?? t(face)}</bdi>
            </button>
          );
        })}
      </div>
    </Sheet>
  );
}
