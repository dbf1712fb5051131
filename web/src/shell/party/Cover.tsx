import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEntry } from "../../kit/game";
import { links } from "../../kit/links/route";
import { Face } from "../../kit/seats/Face";
import { Button, LinkButton } from "../../kit/ui/Button";
import { clearAnnouncements } from "../../kit/ui/notices";
import { useTitle } from "../../kit/ui/Page";
import { t as ui } from "../../kit/ui/texts";
import { t } from "./texts";
import "./party.css";

interface Person {
  seat: number;
  name: string;
  show(): void;
}

/** What everybody may see while the device changes hands. It reads the same whatever is asked. */
export function Cover({ game, next, last }: { game: GameEntry; next?: Person; last?: Person }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(game.t("title"));
  useLayoutEffect(() => {
    clearAnnouncements();
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main class="party-cover felt">
      <LinkButton href={links.home} variant="quiet" class="button-icon" icon="back" aria-label={ui("home")} />
      <div class="party-cover-middle">
        {next && <Face seat={next.seat} />}
        <h1 ref={heading} tabIndex={-1}>
          {next ? t("passTo", { name: next.name }) : t("botsPlay")}
        </h1>
        {next && (
          <>
            <p>{t("lookAway")}</p>
            <Button variant="primary" large icon="eye" onClick={next.show}>
              {t("show", { name: next.name })}
            </Button>
          </>
        )}
      </div>
      {last && (
        <Button variant="quiet" class="party-cover-back" onClick={last.show}>
          {t("lookAgain", { name: last.name })}
        </Button>
      )}
    </main>
  );
}
