import { type HeldCircle, holdCircle, releaseCircle } from "../../kit/device/circles";
import { cannotSave, isRecord, isString, stored } from "../../kit/device/storage";
import { leaveFor, links } from "../../kit/links/route";
import { t } from "../../kit/seats/sit-texts";
import { circles } from "../../kit/transport/circles";
import { newNonce } from "../../kit/transport/nonce";
import { refusedWith } from "../../kit/transport/transport";
import { toast } from "../../kit/ui/notices";
import type { Admitted } from "../../kit/wire/circle.gen";
import { isEnded } from "./live";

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
    if (refusedWith(error, "bad_key")) settle();
    throw error;
  }
}

/** Makes a link that gives another device a member's key. */
export async function keyLink(circle: HeldCircle, member: string, kind: "link" | "recover") {
  return links.circleKey(circle.id, (await circles.orderMember(circle, member, kind, {})).ticket);
}

/** Waits for a change that ends this browser's key, and then forgets the circle. */
export async function goHomeAfter(id: string, ending: Promise<unknown>) {
  await ending.catch((error) => {
    if (!isEnded(error)) throw error;
  });
  leaveFor(links.home, () => releaseCircle(id));
}
