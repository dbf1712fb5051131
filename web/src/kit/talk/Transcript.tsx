import { listOf } from "../i18n/list";
import { SeatMark } from "../seats/SeatMark";
import { Icon } from "../ui/Icon";
import type { Line } from "./lines";
import { t } from "./texts";
import type { TableTalk } from "./useTalk";
import "./transcript.css";

/** A person only bluffs. */
export const LieTag = ({ line }: { line: Line }) => (
  <em class="talk-lie">{t(line.voice === "plain" ? "bluff" : "lie")}</em>
);

/** A statement to read again: who said it, to whom, and once the deal is over whether it was a lie. */
export function Quote({ talk, line }: { talk: TableTalk; line: Line }) {
  const { names } = talk.reader.value;
  const between =
    line.channel && t("between", { names: listOf(line.channel.map((seat) => names[seat] ?? "")) });
  return (
    <span class="talk-quote" data-private={Boolean(between)}>
      <SeatMark seat={line.seat} />
      <span class="talk-words">
        <bdi>{names[line.seat]}</bdi> {t("quoted", { words: talk.wordsOf(line) })}{" "}
        {line.lie && <LieTag line={line} />}
        {between && (
          <small>
            <Icon name="lock" /> {between}
          </small>
        )}
      </span>
    </span>
  );
}

/** Some statements, in the order given. */
export function Transcript({ talk, lines }: { talk: TableTalk; lines: Line[] }) {
  if (!lines.length) return null;
  return (
    <ol class="talk-transcript" aria-label={t("talk")}>
      {lines.map((line) => (
        <li key={line.index}>
          <Quote talk={talk} line={line} />
        </li>
      ))}
    </ol>
  );
}
