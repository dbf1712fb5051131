import { tidyName } from "../../kit/i18n/names";
import { Button } from "../../kit/ui/Button";
import { TextInput } from "../../kit/ui/TextInput";
import type { Channel } from "../../kit/wire/table.gen";
import type { NamedSessionProps } from "../props";
import { phrasesOf, wordsOf } from "./phrases";
import { t } from "./texts";
import { useSaying } from "./useSaying";

/** The server's limit, in characters. */
const LONGEST_LINE = 300;

/** A press on a button would otherwise take the focus, and with it the phone's keyboard. */
const keepFocus = (event: Event) => event.preventDefault();

export function Composer({ chat, channel }: { chat: NamedSessionProps; channel: Channel }) {
  const { game } = chat.table;
  const { typed, busy, say } = useSaying(chat, channel);
  const draft = typed.value ?? "";
  const length = [...draft.trim()].length;
  const sendable = tidyName(draft) !== "" && length <= LONGEST_LINE;
  const setDraft = (text: string) => {
    typed.value = text;
  };
  const send = () => sendable && say({ text: draft });
  return (
    <>
      <fieldset class="chat-phrases" aria-label={t("phrases")}>
        {phrasesOf(game).map((phrase) => (
          <Button key={phrase} onMouseDown={keepFocus} onClick={() => say({ phrase })}>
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
