import type { GameEntry } from "../../kit/game";
import { links } from "../../kit/links/route";
import { LinkButton } from "../../kit/ui/Button";
import { t } from "./texts";
import { isNewTo } from "./useBrief";
import "./newcomer.css";

/** The way to a game's lesson, for a newcomer who reads the rules or is about to start. */
export function LessonOffer({ game }: { game: GameEntry }) {
  const lesson = game.tools?.find((tool) => tool.suggested?.());
  if (!lesson || !isNewTo(game.name)) return null;
  return (
    <p class="card lesson-offer">
      <span>{t("title")}</span>
      <LinkButton icon={lesson.icon} href={links.tool(game.name, lesson.name)}>
        {lesson.title()}
      </LinkButton>
    </p>
  );
}
