import { TalkButton } from "../../../kit/talk/TalkButton";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { roundOf } from "../talk/vocabulary";

/** The talk button. It beckons a viewer who was asked to speak in this round, and has not since. */
export function Speak({ talk, round }: { talk: TableTalk; round: number }) {
  const { me } = talk.reader.value;
  const last = talk.heard.value
    .filter(({ seat, statement }) => seat === me || statement === `ask ${me}`)
    .pop();
  return <TalkButton talk={talk} wanted={last && last.seat !== me && roundOf(last.moment) === round} />;
}
