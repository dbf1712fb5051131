import { standalone } from "../../kit/transport";
import { LinkButton } from "../../kit/ui/Button";
import { Sheet } from "../../kit/ui/Sheet";
import { t } from "./texts";
import "./download.css";

/** Stands in for the offline file on iOS, which opens a saved page without its scripts. */
export function HomeScreenSheet({ appUrl, onClose }: { appUrl?: string; onClose(): void }) {
  const offline = standalone || Boolean(appUrl);
  return (
    <Sheet title={t("iPhone")} onClose={onClose}>
      <div class="stack download-help">
        <p>{t("noFile")}</p>
        {appUrl && (
          <LinkButton href={appUrl} variant="primary" icon="phone">
            {t("openApp")}
          </LinkButton>
        )}
        <ol>
          <li>{t(appUrl ? "inSafari" : "hereInSafari")}</li>
          <li>{t("add")}</li>
          {offline && <li>{t("once")}</li>}
        </ol>
        <small>{t(offline ? "ownStorage" : "needsServer")}</small>
      </div>
    </Sheet>
  );
}
