import { useEffect } from "preact/hooks";
import type { Session } from "../../transport/session";
import { toast } from "../../ui/notices";
import { t } from "./share-texts";

/** The sessions that have offered their seat to another device. */
export const offered = new WeakSet<Session>();

/**
 * Says why, if the component goes because the seat did. The server says only that the token has
 * ended, so the reason is a move if one was offered from here, and else `otherwise`.
 */
export function useSeatLoss(session: Session, otherwise?: () => string | undefined) {
  useEffect(
    () => () => {
      if (session.refusal.peek()?.code !== "bad_token") return;
      const reason = offered.has(session) ? t("moved") : otherwise?.();
      if (reason) toast(reason);
    },
    [session],
  );
}
