import { holdCircle } from "../../kit/device/circles";
import { cannotSave, isRecord, isString, stored } from "../../kit/device/storage";
import { t } from "../../kit/seats/sit-texts";
import { newNonce } from "../../kit/transport/nonce";
import { Refusal } from "../../kit/transport/transport";
import { toast } from "../../kit/ui/notices";
import type { Admitted } from "../../kit/wire/circle.gen";

/** The nonce of each way in that has had no reply. It is the only way to the key that the server may have made. */
const unanswered = stored(
  "circle-nonces",
  {},
  (value): value is Record<string, string> => isRecord(value) && Object.values(value).every(isString),
);

export const unansweredNonce = (way: string): string | undefined => unanswered.peek()[way];

/** Gets a key by some way in, and keeps it. Asking again after a lost reply or a reload gets the same one. */
export async function enter(way: string, ask: (nonce: string) => Promise<Admitted>) {
  const nonce = unansweredNonce(way) ?? newNonce();
  const settle = () => {
    const { [way]: _, ...others } = unanswered.peek();
    unanswered.value = others;
  };
  unanswered.value = { ...unanswered.peek(), [way]: nonce };
  try {
    const { id, key = "", member = "", circle: name } = await ask(nonce);
    holdCircle({ id, key, member, name });
    settle();
    if (cannotSave.peek()) toast(t("cannotSave"));
    return id;
  } catch (error) {
    if (error instanceof Refusal && error.code === "bad_key") settle();
    throw error;
  }
}
