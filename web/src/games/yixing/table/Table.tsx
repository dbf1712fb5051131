import { useState } from "preact/hooks";
import { soundBlocked } from "../../../kit/device/sound";
import type { TableProps } from "../../../kit/game";
import { ContinueButton } from "../../../kit/prompts/ContinueButton";
import { Button } from "../../../kit/ui/Button";
import { Icon } from "../../../kit/ui/Icon";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { useLasting } from "../../../kit/ui/useLasting";
import { Coach } from "../coach/Coach";
import { useCoach } from "../coach/useCoach";
import { Calls } from "./Calls";
import { Centre } from "./Centre";
import { Claims, claimsIn } from "./Claims";
import { planScreen } from "./geometry";
import { Hand } from "./Hand";
import { Outcome } from "./Outcome";
import { placesOf } from "./places";
import { Rivers } from "./Rivers";
import { Seat } from "./Seat";
import { SeatDetails } from "./SeatDetails";
import { TopBar } from "./TopBar";
import { t } from "./texts";
import { useAnswer } from "./useAnswer";
import { useBox } from "./useBox";
import { useCues } from "./useCues";
import { useDiscarding } from "./useDiscarding";
import { useFlights } from "./useFlights";
import { instruction, spotlight, whoseTurn, whyNoWin } from "./words";

/** Longer than the pause that follows every discard at a table with bots. */
const CLAIMS_MS = 500;

import "./styles/table.css";
import "./styles/seats.css";
import "./styles/middle.css";
import "./styles/calls.css";
import "./styles/actions.css";
import "./styles/hand.css";
import "./styles/outcome.css";
import "./styles/low.css";

/** The screen on which Yixing mahjong is played. */
export function Table(props: TableProps) {
  const { table, names } = props;
  const [root, box] = useBox<HTMLElement>();
  const screen = planScreen(box);
  const { board, prompt, legal, answer, flying, sending } = useAnswer(props);
  const places = placesOf(table.abandoned ? { ...board, stage: "ended" } : board, names, props.together);
  const calls = useCues(props.onEvents, places);
  const tapped = useFlights(root, places);
  const { lifted, playable, refusal, pick } = useDiscarding({
    prompt,
    legal,
    banned: board.banned,
    discard(tile, element) {
      tapped.current = element.getBoundingClientRect();
      answer(`discard ${tile}`);
    },
  });
  const [detailed, setDetailed] = useState(-1);
  const [toggled, setToggled] = useState("");

  const over = table.status === "over";
  const ended = over || board.result !== null;
  const ending = `${table.match}/${board.hand}/${over}`;
  // Play shows a result until it is set aside, and a replay only when it is asked for.
  const resultShown = (toggled === ending) === Boolean(props.replaying);
  const toggleResult = () => setToggled(toggled === ending ? "" : ending);
  // The call of the win is seen before the result covers the table.
  const calling = calls.some(({ kind }) => kind === "win" || kind === "drawn_hand");
  const asked = legal.length > 0 && !ended;
  const claims = claimsIn(legal);
  const offering = claims.length > 0;
  const again = (playable.length > 0 && lifted?.tile) || "";
  const waiting = useLasting(board.stage === "claims", CLAIMS_MS);
  const todo = over ? t("match_over") : sending || instruction(board, places, legal, again !== "", waiting);
  const coach = useCoach(props, legal);
  const sealed = board.sealed && claimsIn([board.sealed])[0];
  const notice =
    !over &&
    (refusal ||
      (board.no_win && !ended && whyNoWin(board.no_win)) ||
      (sealed && sealed.verb !== "pass" && t("sealed", { choice: t(`claim_${sealed.verb}`) })));
  const choices = new Set(claims.map(({ verb }) => t(`claim_${verb}`)));
  useAnnounced(asked && [todo, ...choices].join("; "), prompt);
  useAnnounced(notice || sending);

  const onward = !props.replaying && (
    <ContinueButton
      label={t("next_hand")}
      table={table}
      names={names}
      legal={legal}
      sending={sending}
      onAnswer={answer}
    />
  );
  const seatAt = (side: string) =>
    places
      .filter((place) => place.side === side)
      .map((place) => (
        <Seat
          key={side}
          place={place}
          screen={screen}
          badge={props.badge(place.seat)}
          onOpen={() => setDetailed(place.seat)}
        />
      ));
  const near = places.find((place) => place.side === "bottom");
  const details = places[detailed];
  return (
    <main
      ref={root}
      class="yx-table backdropped"
      data-wide={screen.wide}
      data-short={screen.short}
      data-low={Boolean(props.replaying) && screen.low}
      data-flying={flying}
      style={{ "--u": `${screen.unit}px`, "--text": screen.text, "--hand-tile": `${screen.handTile}px` }}
    >
      <TopBar board={board} turn={over ? t("match_over") : whoseTurn(board, places, asked, waiting)} />
      <div class="yx-toolbar">{props.toolbar}</div>
      {seatAt("top")}
      {seatAt("left")}
      <Rivers places={places} last={board.last} lifted={lifted?.tile ?? ""} screen={screen}>
        <Centre
          spotlight={spotlight(board, places, legal, again, flying)}
          places={places}
          instruction={todo}
          asked={asked}
        />
        <Calls calls={calls} places={places} />
      </Rivers>
      {seatAt("right")}
      <div class="yx-near">
        {coach.shown && (
          <Coach
            hint={coach.hint}
            failed={coach.failed}
            tile={coach.pointed || lifted?.tile}
            idle={ended}
            roomy={!notice && !offering && !soundBlocked.value}
          />
        )}
        <div class="yx-actions">
          {notice && <p class="yx-notice">{notice}</p>}
          {offering && (
            <Claims
              key={prompt}
              legal={legal}
              suggested={coach.hint?.suggestion}
              offered={legal.includes("pass") ? board.last?.tile : near?.drawn}
              onAnswer={answer}
            />
          )}
          {ended && !resultShown && (
            <div class="yx-claims">
              <Button onClick={toggleResult}>{t("see_result")}</Button>
              {props.replaying ? props.afterDeal : !over && onward}
            </div>
          )}
          {soundBlocked.value && !props.replaying && !notice && !offering && !ended && (
            <p class="yx-silent">
              <Icon name="muted" />
              {t("sound_blocked")}
            </p>
          )}
        </div>
        {seatAt("bottom")}
      </div>
      {near && (
        <Hand
          key={`${table.match}/${board.hand}`}
          place={near}
          screen={screen}
          lifted={lifted}
          playable={playable}
          suggested={coach.hint?.suggestion}
          onPick={pick}
          onPoint={coach.point}
        />
      )}
      {ended && !calling && resultShown && (
        <Outcome
          result={board.result}
          places={places}
          over={over}
          abandoned={table.abandoned}
          onSetAside={toggleResult}
        >
          {props.afterDeal}
          {over ? props.afterMatch : onward}
        </Outcome>
      )}
      {details && <SeatDetails place={details} onClose={() => setDetailed(-1)} />}
    </main>
  );
}
