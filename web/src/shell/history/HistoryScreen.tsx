import { Page } from "../../kit/ui/Page";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { t } from "../texts";

export function HistoryScreen() {
  const load = useLoad(() => import("./History"));
  return <Page title={t("history")}>{load.value ? <load.value.History /> : <Pending load={load} />}</Page>;
}
