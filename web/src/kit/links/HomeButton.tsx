import { LinkButton } from "../ui/Button";
import { t } from "../ui/texts";
import { links } from "./route";

export function HomeButton() {
  return (
    <LinkButton href={links.home} icon="home">
      {t("home")}
    </LinkButton>
  );
}
