import type { Line } from "./lines";
import { LieTag } from "./Transcript";
import { t } from "./texts";
import type { TableTalk } from "./useTalk";

/** More lies than this are counted, and left to the log. */
const MOST_QUOTED = 2;

/** A seat's reason and its lies, once the deal has ended. A reason that was `told` elsewhere is left out. */
export function accountOf(talk: TableTalk, seat: number, told?: Line) {
  const reason = talk.reasons.value.find((each) => each.seat === seat && each !== told);
  const lies = talk.lines.value.filter((line) => line.seat === seat && line.lie);
  return reason || lies.length ? { reason, lies } : undefined;
}

export function Reason({ talk, line }: { talk: TableTalk; line: Line }) {
  return <p class="talk-reason talk-words">{talk.vocabulary.reason(line, talk.reader.value)}</p>;
}

function quote(talk: TableTalk, line: Line) {
  const words = talk.wordsOf(line);
  const request = talk.vocabulary.answered?.(line, talk.lines.value);
  if (!request) return t("quoted", { words });
  return t("reply", {
    words,
    name: talk.reader.value.names[request.seat] ?? "",
    request: talk.wordsOf(request),
  });
}

/** The last lies are quoted, since they decided the most. */
function Lies({ talk, lies }: { talk: TableTalk; lies: Line[] }) {
  const quoted = [
    ...new Map(
      lies.map((line) => [
        `${line.statement} ${talk.vocabulary.answered?.(line, talk.lines.value)?.index}`,
        line,
      ]),
    ).values(),
  ]
    .sort((a, b) => a.index - b.index)
    .slice(-MOST_QUOTED);
  const more = lies.length - quoted.length;
  return (
    <>
      {quoted.map((line, at) => (
        <p key={line.index} class="talk-owned talk-words">
          <LieTag line={line} /> {quote(talk, line)}{" "}
          <small>
            {[
              talk.vocabulary.when?.(line.moment),
              more > 0 && at === quoted.length - 1 && t("more_lies", { number: more }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </p>
      ))}
    </>
  );
}

/** What a seat has to say for itself in a deal's result: why it did what it did, and where it lied. */
export function Account({ talk, seat, told }: { talk: TableTalk; seat: number; told?: Line }) {
  const account = accountOf(talk, seat, told);
  if (!account) return null;
  return (
    <div class="talk-account" data-account={seat}>
      {account.reason && <Reason talk={talk} line={account.reason} />}
      <Lies talk={talk} lies={account.lies} />
    </div>
  );
}
