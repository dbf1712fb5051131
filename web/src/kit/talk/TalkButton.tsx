import { useComputed } from "@preact/signals";
import { Icon } from "../ui/Icon";
import { Spinner } from "../ui/Status";
import { useLasting } from "../ui/useLasting";
import { t } from "./texts";
import type { TableTalk } from "./useTalk";
import "./picker.css";

const SLOW_MS = 500;

/** Opens the picker. It is there while the viewer has something to say, and `wanted` draws the eye to it. */
export function TalkButton({ talk, wanted }: { talk: TableTalk; wanted?: boolean }) {
  const slow = useLasting(talk.sending.value > 0, SLOW_MS);
  if (!useComputed(() => talk.legal.value.length > 0).value) return null;
  return (
    <button
      type="button"
      class="talk-button"
      data-wanted={wanted}
      aria-busy={slow}
      aria-expanded={talk.picking.value}
      onClick={() => {
        talk.picking.value = !talk.picking.value;
      }}
    >
      {slow ? <Spinner /> : <Icon name="speak" />}
      {t("talk")}
    </button>
  );
}
