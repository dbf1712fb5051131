import type { GameEntry } from "../../kit/game";
import { links } from "../../kit/links/route";
import { LinkButton } from "../../kit/ui/Button";
import { t } from "./texts";
import { isNewTo } from "./useBrief";
import "./newcomer.css";

/** The way to a game's lesson, for a newcomer who is about to start without it. */
export function LessonOffer({ game }: { game: GameEntry }) {
  const lesson = game.tools?.find((tool) => tool.suggested?.());
  if (!lesson || !isNewTo(game.name)) return null;
  return (
    <p class="card lesson-offer">
      {t("title")}
      <LinkButton icon={lesson.icon} href={links.tool(game.name, lesson.name)}>
        {lesson.title()}
      </LinkButton>
    </p>
  );
}
