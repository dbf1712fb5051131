import { useMemo, useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { Continue } from "../../../kit/prompts/ContinueButton";
import { Announced } from "../../../kit/ui/Announced";
import { Button } from "../../../kit/ui/Button";
import { useSize } from "../../../kit/ui/useSize";
import { Coach } from "../coach/Coach";
import { useCoach } from "../coach/useCoach";
import type { Board } from "../wire.gen";
import { Actions } from "./Actions";
import { Calls } from "./Calls";
import { Centre } from "./Centre";
import { Flights } from "./Flights";
import { planScreen, type Side } from "./geometry";
import { Hand } from "./Hand";
import { largeTiles } from "./LargeTiles";
import { useModel } from "./model";
import { Outcome } from "./Outcome";
import { Rivers } from "./Rivers";
import { Seat } from "./Seat";
import { SeatDetails } from "./SeatDetails";
import { TopBar } from "./TopBar";
import { t } from "./texts";
import { Triumph } from "./triumph/Triumph";
import { useTriumph } from "./triumph/useTriumph";
import { useCues } from "./useCues";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/racks.css";
import "./styles/middle.css";
import "./styles/centre.css";
import "./styles/actions.css";
import "./styles/hand.css";
import "./styles/outcome.css";
import "./styles/large.css";
import "./styles/low.css";

/** A hand that is part of no match. */
export interface Practising {
  heading: string;
  /** The action to point at, as the coach would. */
  taught?: string;
}

/** The screen on which Yixing mahjong is played. In play it reads none of the model, so a tap does not draw it. */
export function Table(props: TableProps & { practising?: Practising }) {
  const { table, names, practising, replaying = false } = props;
  const { hand, result } = table.view as Board;
  const [root, box] = useSize<HTMLElement>();
  const large = largeTiles.value;
  const screen = useMemo(() => planScreen(box, large, replaying), [box, large, replaying]);
  const model = useModel(props);
  const coach = useCoach(props, model, practising?.taught);
  const calls = useCues(props.onEvents, model.places);
  const [staging, endStaging] = useTriumph(props.onEvents, result);
  const [detailed, setDetailed] = useState<number>();
  const [toggled, setToggled] = useState("");

  const over = table.status === "over";
  const ended = model.ended.value;
  const ending = `${table.match}/${hand}/${over}`;
  // Play shows a result until it is set aside, and a replay only when it is asked for.
  const resultShown = (toggled === ending) === replaying;
  const toggleResult = () => setToggled(toggled === ending ? "" : ending);
  // The win, or the call of a drawn hand, is seen before the result covers the table.
  const calling = staging || (ended && calls.value.some(({ kind }) => kind === "drawn_hand"));

  const onward = !replaying && !practising && <Continue label={t("next_hand")} names={names} asked={model} />;
  const seatAt = (side: Side) => (
    <Seat model={model} side={side} screen={screen} badge={props.badge} onOpen={setDetailed} />
  );
  const details = detailed !== undefined && model.places.value[detailed];
  return (
    <main
      ref={root}
      class="yx-table backdropped"
      data-wide={screen.wide}
      data-short={screen.short}
      data-low={screen.low}
      data-large={large}
      style={{ "--u": `${screen.unit}px`, "--text": screen.text, "--hand-tile": `${screen.handTile}px` }}
    >
      <TopBar model={model} heading={practising?.heading} />
      <div class="yx-toolbar">{props.toolbar}</div>
      {seatAt("top")}
      {seatAt("left")}
      <Rivers model={model} screen={screen} onOpen={setDetailed}>
        <Centre model={model} stacked={screen.centre.stacked} />
        <Calls calls={calls} places={model.places} />
      </Rivers>
      {seatAt("right")}
      <div class="yx-near">
        {coach.shown.value && <Coach model={model} coach={coach} />}
        <Actions model={model} coach={coach} inMatch={!replaying && !practising}>
          {ended && !resultShown && (
            <div class="yx-claims">
              <Button onClick={toggleResult}>{t("see_result")}</Button>
              {replaying ? props.afterDeal : !over && onward}
            </div>
          )}
        </Actions>
        {seatAt("bottom")}
      </div>
      <Hand key={`${table.match}/${hand}`} model={model} coach={coach} screen={screen} />
      {staging && result && (
        <Triumph
          options={props.table.options}
          result={result}
          places={model.places.value}
          onEnd={endStaging}
        />
      )}
      {ended && !calling && resultShown && (
        <Outcome
          result={result}
          places={model.places.value}
          over={over}
          abandoned={table.abandoned}
          onSetAside={toggleResult}
        >
          {props.afterDeal}
          {over ? props.afterMatch : onward}
        </Outcome>
      )}
      {details && <SeatDetails place={details} onClose={() => setDetailed(undefined)} />}
      <Flights root={root} model={model} />
      <Announced text={model.spokenQuestion} again={model.prompt} />
      <Announced text={model.spokenNotice} />
    </main>
  );
}
