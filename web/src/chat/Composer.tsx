import type { Session } from "../transport/session";
import { Button } from "../ui/Button";
import { TextInput } from "../ui/TextInput";
import { useTask } from "../ui/useTask";
import type { Remark } from "../wire/table.gen";
import { phrasesOf, wordsOf } from "./phrases";
import { chatOf, keyOf } from "./state";
import { t } from "./texts";

/** The server's limit, in characters. */
const LONGEST_LINE = 300;

/** A press on a button would otherwise take the focus, and with it the phone's keyboard. */
const keepFocus = (event: Event) => event.preventDefault();

export function Composer({ session, game, seats }: { session: Session; game: string; seats: number[] }) {
  const [busy, run] = useTask();
  const { drafts } = chatOf(session);
  const key = keyOf(seats);
  const draft = drafts.value[key] ?? "";
  const length = [...draft.trim()].length;
  const sendable = length > 0 && length <= LONGEST_LINE;
  const setDraft = (text: string) => {
    drafts.value = { ...drafts.peek(), [key]: text };
  };
  const say = (remark: Remark) => session.order("chat", { ...remark, channel: seats });
  const send = () =>
    sendable &&
    run(async () => {
      await say({ text: draft });
      // Whatever was typed meanwhile stays.
      const typed = drafts.peek()[key] ?? "";
      if (typed.startsWith(draft)) setDraft(typed.slice(draft.length));
    });
  return (
    <>
      <fieldset class="chat-phrases" aria-label={t("phrases")}>
        {phrasesOf(game).map((phrase) => (
          <Button key={phrase} onMouseDown={keepFocus} onClick={() => run(() => say({ phrase }))}>
            {wordsOf({ phrase }, game)}
          </Button>
        ))}
      </fieldset>
      {length > LONGEST_LINE && (
        <p class="chat-note" role="alert">
          {t("tooLong", { length, most: LONGEST_LINE })}
        </p>
      )}
      <div class="chat-composer">
        <TextInput
          label={t("message")}
          placeholder={t("message")}
          enterKeyHint="send"
          value={draft}
          onChange={setDraft}
          onEnter={send}
        />
        <Button
          variant="primary"
          class="button-icon"
          icon="send"
          aria-label={t("send")}
          aria-busy={busy}
          disabled={!sendable}
          onMouseDown={keepFocus}
          onClick={send}
        />
      </div>
    </>
  );
}
