import { useEffect, useState } from "preact/hooks";
import { othersReactions } from "../../kit/device/settings";
import type { Reacted } from "../../kit/wire/table.gen";
import type { Session } from "../session";

type Pops = typeof import("./Pops");

/** Shows a table's reactions over its parent. Their code is fetched with the first one. */
export function Reactions({ session }: { session: Session }) {
  const [news, setNews] = useState<{ Pops: Pops["Pops"]; latest: Record<number, Reacted> }>();
  useEffect(
    () =>
      session.onReaction((reacted) => {
        if (!othersReactions.peek() && reacted.seat !== session.table.peek()?.seat) return;
        // If the network fails, a reaction is not worth a complaint.
        import("./Pops").then(
          ({ Pops }) => setNews((old) => ({ Pops, latest: { ...old?.latest, [reacted.seat]: reacted } })),
          () => {},
        );
      }),
    [session],
  );
  return news ? <news.Pops session={session} latest={news.latest} /> : null;
}
