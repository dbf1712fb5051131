import { Page } from "../../ui/Page";
import { Pending } from "../../ui/Status";
import { useLoad } from "../../ui/useLoad";
import { t } from "../texts";

export function HistoryScreen() {
  const load = useLoad(() => import("./History"));
  return <Page title={t("history")}>{load.value ? <load.value.History /> : <Pending load={load} />}</Page>;
}
