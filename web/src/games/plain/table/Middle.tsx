import type { TableProps } from "../../../kit/game";
import { t } from "../texts";
import { Counters, Zones } from "./Area";
import { Said } from "./Said";
import { Tree } from "./Tree";

/** What lies between the seats. A game that lays out no scene has its view there. */
export function Middle({ table: { scene, view } }: Pick<TableProps, "table">) {
  if (!scene) {
    return (
      <div class="card plain-view">
        <h2>{t("view")}</h2>
        <Tree value={view} />
      </div>
    );
  }
  return (
    <>
      <div class="plain-middle">
        <Zones zones={scene.middle.zones} />
        <Counters counters={scene.middle.counters} />
        {scene.middle.note.key && (
          <p>
            <Said text={scene.middle.note} />
          </p>
        )}
      </div>
      <p class="plain-status" data-keep-clear>
        {scene.status.key && <Said text={scene.status} />}
      </p>
    </>
  );
}
