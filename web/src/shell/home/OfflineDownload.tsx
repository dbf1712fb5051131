import { transport } from "../../kit/transport";
import { useLoad } from "../../kit/ui/useLoad";
import { OfflineOffer } from "../download/Downloads";
import { t } from "./texts";

/** Shows nothing unless this server has a way to play offline. */
export function OfflineDownload() {
  const server = useLoad(() => transport.server()).value;
  return <OfflineOffer label={t("offline")} fileUrl={server?.offline_url} appUrl={server?.app_url} />;
}
