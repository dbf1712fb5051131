import type { ComponentChildren } from "preact";
import { Marked } from "../../../kit/rules/prose";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Icon } from "../../../kit/ui/Icon";
import { Card } from "../pieces/Card";
import { ACTIONS, PARTY_POINTS, USUAL_POINTS, type Weapon } from "../pieces/kinds";
import { nameOf, textOf } from "../pieces/names";
import { ringOf } from "../table/hexes";
import { Island } from "../table/Island";
import type { CellBoard } from "../wire.gen";

export interface Captioned {
  caption: string;
}

/** The caption says all that the picture shows. */
function Figure({ caption, children }: Captioned & { children: ComponentChildren }) {
  return (
    <figure class="dr-figure">
      <div class="dr-sea" aria-hidden="true">
        {children}
      </div>
      <figcaption class="rules-note">{caption}</figcaption>
    </figure>
  );
}

/** An island whose cells are numbered row by row. */
function island(rings: number, states: Record<number, CellBoard["state"]>): CellBoard[] {
  const line = Array.from({ length: 2 * rings + 1 }, (_, index) => index - rings);
  return line
    .flatMap((r) => line.map((q) => ({ q, r })))
    .filter((cell) => ringOf(cell) <= rings)
    .map((cell, index) => ({ ...cell, state: states[index] ?? "standing" }));
}

export function Overview({ caption }: Captioned) {
  return (
    <Figure caption={caption}>
      <Island cells={island(2, { 2: "sunk", 15: "marked" })} pieces={[9, 9, 4, 14]} label={caption} />
    </Figure>
  );
}

export function Hand({ caption }: Captioned) {
  return (
    <Figure caption={caption}>
      <div class="dr-hand">
        {ACTIONS.map((card) => (
          <span key={card} class="dr-pair">
            <Card card={card} />
            <Card card={card} />
          </span>
        ))}
        <span class="dr-row">
          <Card card="crossbow" points={USUAL_POINTS.crossbow} />
          <Card card="charm" />
        </span>
      </div>
    </Figure>
  );
}

const Leads = ({ back }: { back?: boolean }) => <b class="dr-leads">{back ? "←" : "→"}</b>;

export function Chain({ caption }: Captioned) {
  return (
    <Figure caption={caption}>
      <div class="dr-row dr-squad">
        <SeatMark seat={0} />
        <Leads />
        <SeatMark seat={1} />
        <Leads />
        <SeatMark seat={2} />
      </div>
      <Leads back />
      <SeatMark seat={3} />
    </Figure>
  );
}

function Player({ seat, children }: { seat: number; children: ComponentChildren }) {
  return (
    <div class="dr-player">
      <SeatMark seat={seat} />
      {children}
    </div>
  );
}

function Wounds({ remainder }: { remainder?: boolean }) {
  return (
    <span class="dr-wounds">
      <b>−3</b>
      {remainder && <b class="dr-remainder">−1</b>}
    </span>
  );
}

export function SharedDamage({ caption }: Captioned) {
  return (
    <Figure caption={caption}>
      <div class="dr-fight">
        <div class="dr-row dr-squad">
          <Player seat={0}>
            <Card card="handgun" points={USUAL_POINTS.handgun} />
          </Player>
          <Leads />
          <Player seat={1}>
            <Card card="molotov" points={USUAL_POINTS.molotov} />
          </Player>
        </div>
        <b class="dr-blow">7</b>
        <div class="dr-row dr-squad">
          <Player seat={2}>
            <Wounds />
          </Player>
          <Leads back />
          <Player seat={3}>
            <Wounds remainder />
          </Player>
        </div>
      </div>
    </Figure>
  );
}

export function Sinking({ caption }: Captioned) {
  return (
    <Figure caption={caption}>
      <Island cells={island(1, { 4: "marked" })} pieces={[4, 4]} label={caption} />
      <Icon name="forward" />
      <Island cells={island(1, { 4: "sunk" })} pieces={[2, null]} label={caption} />
    </Figure>
  );
}

/** Each card beside its words: those in `texts`, or else its own. */
export function Cards({
  cards,
  texts = {},
  party,
}: {
  cards: readonly string[];
  texts?: Partial<Record<string, string>>;
  party?: boolean;
}) {
  return (
    <ul class="dr-cards" data-party={party}>
      {cards.map((card) => (
        <li key={card} class="rules-entry">
          <Card card={card} points={(party ? PARTY_POINTS : USUAL_POINTS)[card as Weapon]} />
          <div>
            <h3>{nameOf(card)}</h3>
            <p>
              <Marked text={texts[card] ?? textOf(card, { party })} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
