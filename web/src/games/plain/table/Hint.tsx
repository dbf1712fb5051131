import { useState } from "preact/hooks";
import { Button } from "../../../kit/ui/Button";
import { Sheet } from "../../../kit/ui/Sheet";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { t } from "../texts";
import { Tree } from "./Tree";

interface HintProps {
  hint(): Promise<unknown>;
}

function Advice({ hint }: HintProps) {
  const load = useLoad(hint);
  return "value" in load ? <Tree value={load.value} /> : <Pending load={load} />;
}

/** The coach's advice, as the game gives it. */
export function Hint({ hint }: HintProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("hint")}
      </Button>
      {open && (
        <Sheet title={t("hint")} onClose={() => setOpen(false)}>
          <Advice hint={hint} />
        </Sheet>
      )}
    </>
  );
}
