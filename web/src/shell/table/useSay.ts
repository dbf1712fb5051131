import { useCallback, useRef } from "preact/hooks";
import { explain } from "../../kit/i18n/errors";
import { newNonce } from "../../kit/transport/nonce";
import { refusedWith } from "../../kit/transport/transport";
import { toast } from "../../kit/ui/notices";
import type { Session } from "../session";
import { t } from "./texts";

/** Makes a statement, and shows why it failed. Said again before it has come back, it counts once. */
export function useSay(session: Session) {
  const last = useRef({ key: "", nonce: "" });
  return useCallback(
    async (statement: string, channel?: number[]) => {
      const table = session.table.peek();
      const spoken = table?.talk?.said.filter(({ seat }) => seat === table.seat).length;
      const key = [table?.match, table?.deal?.number, spoken, statement, channel].join("/");
      if (last.current.key !== key) last.current = { key, nonce: newNonce() };
      try {
        await session.order("say", { statement, channel, nonce: last.current.nonce });
      } catch (error) {
        if (refusedWith(error, "unreachable")) toast(t("unsaid"));
        else toast(...explain(error));
      }
    },
    [session],
  );
}
