import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LinkButton } from "../../../kit/ui/Button";
import { t } from "./texts";

interface ExerciseProps {
  back: string;
  /** What is asked, or taught. */
  words: ComponentChildren;
  /** What goes beside the words. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** The whole screen of an exercise: a strip of words above a table or a hand. */
export function Exercise({ back, words, aside, children }: ExerciseProps) {
  const said = useRef<HTMLDivElement>(null);
  useEffect(() => said.current?.focus(), []);
  return (
    <div class="whole-screen felt">
      <section class="yg-strip" aria-label={t("exercise")}>
        <LinkButton href={back} variant="quiet" class="button-icon" icon="back" aria-label={t("back")} />
        <div ref={said} class="yg-words" tabIndex={-1} aria-live="polite">
          {words}
        </div>
        {aside}
      </section>
      <div class="yg-cloth">{children}</div>
    </div>
  );
}
