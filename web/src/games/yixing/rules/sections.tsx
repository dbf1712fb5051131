import type { Catalog } from "../../../kit/options/catalog";
import { valueInWords } from "../../../kit/options/OptionsList";
import type { Values } from "../../../kit/options/values";
import type { Section } from "../../../kit/rules/Article";
import { type Entry, Explained, Steps, Table, Terms } from "../../../kit/rules/prose";
import { EXAMPLES, type Example, GROUPS, PATTERNS, type Pictured, SET_FLOWERS, SHAPES, SUITS } from "./hands";
import type { House } from "./house";
import { Gallery, Group, Hand } from "./pictures";
import type { Rule, RulesText } from "./text";
import { Worked } from "./Worked";

const keysOf = <K extends string>(record: Record<K, unknown>) => Object.keys(record) as K[];

const applies = (house: House, needs?: string) => !needs || house.number(needs) > 0;

function hands<K extends string, H extends Pictured>(
  pictured: Record<K, H>,
  words: Record<K, Entry>,
  house: House,
  badge?: (hand: H) => string,
) {
  return (
    <ul class="rules-pictured">
      {keysOf(pictured)
        .filter((key) => applies(house, pictured[key].needs))
        .map((key) => (
          <Explained key={key} entry={words[key]} badge={badge?.(pictured[key])}>
            <Hand {...pictured[key]} />
          </Explained>
        ))}
    </ul>
  );
}

function HowToPlay({ groups, steps }: RulesText["start"]) {
  return (
    <>
      <ul class="rules-felt rules-groups">
        {keysOf(GROUPS).map((key) => (
          <li key={key}>
            <Group group={GROUPS[key]} />
            {groups[key]}
          </li>
        ))}
      </ul>
      <Steps entries={steps} />
    </>
  );
}

function AllTiles({ suits }: RulesText["tiles"]) {
  return (
    <ul class="rules-pictured">
      {keysOf(SUITS).map((key) => (
        <Explained key={key} entry={suits[key]}>
          <Gallery suit={SUITS[key]} />
        </Explained>
      ))}
    </ul>
  );
}

function Changes({ catalog, given, house, columns }: Reading & { columns: string[] }) {
  const rows = house.changes.map((option) => [
    `${catalog.group(option.group ?? "")} · ${catalog.label(option)}`,
    ...[given, {}].map((values) => String(valueInWords(catalog, option, values))),
  ]);
  return <Table class="rules-changes" columns={columns} rows={rows} />;
}

/** Whose rules the page is read for. */
export interface Reading {
  catalog: Catalog;
  given: Values;
  house: House;
}

/** The page's sections, in reading order. */
export function sections(text: RulesText, reading: Reading): Section[] {
  const { changes, start, tiles, play, shapes, patterns, sets, examples, presets } = text;
  const { house, given } = reading;
  const changed = house.changes.length > 0;
  const setRows = keysOf(SET_FLOWERS).map((key) => [sets.rows[key], ...SET_FLOWERS[key].map(String)]);
  const terms = (section: { title: string; kinds: Rule[] }) => {
    const entries = section.kinds.flatMap(([name, words, needs]): Entry[] =>
      applies(house, needs) ? [[name, words]] : [],
    );
    return entries.length ? [{ ...section, body: <Terms entries={entries} /> }] : [];
  };
  const worked = (
    <ul class="rules-pictured">
      {keysOf(EXAMPLES).map((key) => (
        <Worked key={key} example={EXAMPLES[key]} given={given} words={examples} />
      ))}
    </ul>
  );
  return [
    ...(changed ? [{ ...changes, body: <Changes {...reading} columns={changes.columns} /> }] : []),
    { ...start, body: <HowToPlay {...start} />, note: changed ? undefined : start.note },
    { ...tiles, body: <AllTiles {...tiles} /> },
    { ...play, body: <Steps entries={play.steps} /> },
    ...terms(text.claims),
    ...terms(text.bans),
    { ...shapes, body: hands(SHAPES, shapes.kinds, house) },
    {
      ...patterns,
      body: hands(PATTERNS, patterns.kinds, house, ({ worth }: { worth: string } & Pictured) =>
        patterns.worth(house.number(worth)),
      ),
    },
    { ...sets, body: <Table class="rules-sets" columns={sets.columns} rows={setRows} /> },
    ...terms(text.minimums),
    ...terms(text.multipliers),
    ...terms(text.payments),
    {
      ...examples,
      body: changed
        ? worked
        : hands(EXAMPLES, examples.kinds, house, ({ gain }: Example) => (gain ? `+${gain}` : examples.noWin)),
    },
    { ...presets, body: <Table class="rules-presets" columns={presets.columns} rows={presets.rows} /> },
  ];
}
