import type { ComponentType } from "preact";
import { appName } from "../i18n/app-name";
import { Sheet } from "./Sheet";
import { Pending } from "./Status";
import { useLoad } from "./useLoad";

/** A sheet whose code is fetched when it first opens. */
export function lazySheet<Props extends { onClose(): void }>(
  fetchSheet: () => Promise<ComponentType<Props>>,
) {
  return function LazySheet(props: Props) {
    const load = useLoad(fetchSheet);
    if (load.value) return <load.value {...props} />;
    if (!load.error) return null;
    return (
      <Sheet title={appName()} onClose={props.onClose}>
        <Pending load={load} />
      </Sheet>
    );
  };
}
