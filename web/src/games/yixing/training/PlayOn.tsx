import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton, LinkButton } from "../../../kit/ui/Button";
import { Pending } from "../../../kit/ui/Status";
import { Exercise } from "./Exercise";
import { type PlayingOn, playingOn } from "./from-replay";
import { PracticeTable } from "./PracticeTable";
import { t } from "./texts";
import { usePractice } from "./usePractice";

interface PlayOnProps {
  begun: PlayingOn;
  toolbar: ComponentChildren;
}

function Attempt({ begun, toolbar, onAgain }: PlayOnProps & { onAgain(): void }) {
  const { practice, names, back } = begun;
  const { view, prompt, act, hint, onEvents, ...load } = usePractice(practice, (moves) => {
    playingOn.value = { ...begun, practice: { ...practice, moves } };
  });
  const onward = (
    <>
      <Button icon="again" onClick={onAgain}>
        {t("start_over")}
      </Button>
      <LinkButton variant="primary" href={back}>
        {t("to_replay")}
      </LinkButton>
    </>
  );
  return (
    <Exercise
      back={back}
      words={<p>{t("counts_nowhere")}</p>}
      aside={<IconButton icon="again" label={t("start_over")} onClick={onAgain} />}
    >
      {view ? (
        <PracticeTable
          {...{ view, prompt, act, hint, onEvents, names, toolbar }}
          options={practice.options}
          heading={t("practice")}
          afterDeal={onward}
        />
      ) : (
        <Pending load={load} />
      )}
    </Exercise>
  );
}

/** The rest of a finished deal, against bots and with the same wall. */
export function PlayOn({ begun, toolbar }: PlayOnProps) {
  const [attempt, setAttempt] = useState(0);
  function again() {
    const { practice, from } = begun;
    playingOn.value = { ...begun, practice: { ...practice, moves: practice.moves.slice(0, from) } };
    setAttempt(attempt + 1);
  }
  return <Attempt key={attempt} begun={begun} toolbar={toolbar} onAgain={again} />;
}
