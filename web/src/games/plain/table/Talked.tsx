import { Transcript } from "../../../kit/talk/Transcript";
import { t } from "../../../kit/talk/texts";
import type { TableTalk } from "../../../kit/talk/useTalk";

/** What was said in this deal, the newest first. Only the game could tell where it falls in its own log. */
export function Talked({ talk }: { talk: TableTalk }) {
  const lines = talk.heard.value;
  if (!lines.length) return null;
  return (
    <div class="plain-log plain-talked">
      <h2>{t("talk")}</h2>
      <Transcript talk={talk} lines={[...lines].reverse()} />
    </div>
  );
}
