import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { listOf } from "../../../kit/i18n/list";
import { isAsked } from "../../../kit/seats/presence";
import { focusHome } from "../../../kit/ui/focus";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { t } from "../texts";
import { Actions } from "./Actions";
import { useAsked } from "./context";
import { Hint } from "./Hint";
import { offerOf } from "./offer";

/** More awaited players than this are counted, not named. */
const MOST_NAMED = 3;

function awaited({ table, names }: TableProps) {
  const seats = table.waiting_for;
  if (seats.length > MOST_NAMED) return t("waitingForMany", { count: seats.length });
  if (seats.length === 0) return t("waiting");
  return t("waitingFor", { names: listOf(seats.map((seat) => names[seat] ?? "")) });
}

/** Keeps an element as tall as it has been at this width, so that the table above stays still between turns. */
function useTallest(content: unknown) {
  const element = useRef<HTMLDivElement>(null);
  const measure = () =>
    element.current?.style.setProperty("--tallest", `${element.current.getBoundingClientRect().height}px`);
  useLayoutEffect(measure, [content]);
  useLayoutEffect(() => {
    let width = innerWidth;
    const startAfresh = () => {
      if (width === innerWidth) return;
      width = innerWidth;
      element.current?.style.removeProperty("--tallest");
      measure();
    };
    addEventListener("resize", startAfresh);
    return () => removeEventListener("resize", startAfresh);
  }, []);
  return element;
}

/** The viewer's question and its controls, or else who is awaited. */
export function Dock(props: TableProps) {
  const asked = useAsked();
  const prompt = asked.prompt.value;
  const { table, hint } = props;
  const legal = isAsked(table) ? table.prompt?.legal : undefined;
  const offer = useMemo(() => legal && offerOf(legal, table.scene), [legal, table.scene]);
  const question = offer && t(offer.onPieces ? "tapPiece" : "yourTurn");
  useAnnounced(question, prompt);
  return (
    <div ref={useTallest(offer)} class="plain-dock plain-asking" data-asked={Boolean(offer)}>
      <div class="plain-question">
        <p {...focusHome}>{asked.sending.value || question || awaited(props)}</p>
        {offer && hint && <Hint key={prompt} hint={hint} />}
      </div>
      {offer && <Actions key={prompt} offer={offer} />}
    </div>
  );
}
