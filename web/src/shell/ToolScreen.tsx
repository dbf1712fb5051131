import { useState } from "preact/hooks";
import type { GameEntry, GameTool } from "../kit/game";
import { IconButton } from "../kit/ui/Button";
import { Page, useTitle } from "../kit/ui/Page";
import { Sheet } from "../kit/ui/Sheet";
import { Pending } from "../kit/ui/Status";
import { useLoad } from "../kit/ui/useLoad";
import { ownIn } from "./history/own";
import { Preferences } from "./Preferences";
import { RulesSheet } from "./Rules";
import { t } from "./texts";

export function ToolScreen({ game, tool, query }: { game: GameEntry; tool: GameTool; query?: string }) {
  const [sheet, setSheet] = useState<"rules" | "settings">();
  const close = () => setSheet(undefined);
  // The rules come now, while there is a network.
  const load = useLoad(async () => (await Promise.all([tool.load(), game.loadRules()]))[0]);
  const buttons = (
    <>
      <IconButton icon="book" label={t("rules")} onClick={() => setSheet("rules")} />
      <IconButton icon="sliders" label={t("settings")} onClick={() => setSheet("settings")} />
    </>
  );
  useTitle(tool.title());
  const body = load.value && (
    <load.value.default query={new URLSearchParams(query)} own={ownIn(game)} toolbar={buttons} />
  );
  return (
    <>
      {(tool.bare && body) || (
        <Page wide={tool.wide} title={tool.title()} action={buttons}>
          {body || <Pending load={load} />}
        </Page>
      )}
      {sheet === "rules" && <RulesSheet game={game} onClose={close} />}
      {sheet === "settings" && (
        <Sheet title={t("settings")} onClose={close}>
          <Preferences />
        </Sheet>
      )}
    </>
  );
}
