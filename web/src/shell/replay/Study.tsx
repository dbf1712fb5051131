import type { GameEntry, StudyProps } from "../../kit/game";
import { IconButton } from "../../kit/ui/Button";
import { Pending } from "../../kit/ui/Status";
import { t } from "../../kit/ui/texts";
import { useLoad } from "../../kit/ui/useLoad";

interface PanelProps extends StudyProps {
  study: NonNullable<GameEntry["study"]>;
  shown: boolean;
  onClose(): void;
}

/** Once opened it stays mounted, so that a look at the table does not lose a review or its place. */
export function Study({ study, shown, onClose, ...props }: PanelProps) {
  const load = useLoad(study.load);
  return (
    <aside class="replay-study" hidden={!shown} aria-label={study.title()}>
      <header>
        <h2>{study.title()}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div tabIndex={0}>
        {load.value ? <load.value.default key={props.deal} {...props} /> : <Pending load={load} />}
      </div>
    </aside>
  );
}
