import { transport } from "../../transport";
import { LinkButton } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { t } from "./texts";

/** Shows nothing unless this server has the offline file. */
export function OfflineDownload() {
  const url = useLoad(() => transport.server()).value?.offline_url;
  if (!url) return null;
  return (
    <LinkButton href={url} download variant="quiet" icon="download">
      {t("offline")}
    </LinkButton>
  );
}
