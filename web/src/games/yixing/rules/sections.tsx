import type { Section } from "../../../kit/rules/Article";
import { type Entry, Explained, Steps, Table, Terms } from "../../../kit/rules/prose";
import { EXAMPLES, GROUPS, PATTERNS, type Pictured, SET_FLOWERS, SHAPES, SUITS } from "./hands";
import { Gallery, Group, Hand } from "./pictures";
import type { RulesText } from "./text";

const keysOf = <K extends string>(record: Record<K, unknown>) => Object.keys(record) as K[];

function hands<K extends string, H extends Pictured>(
  pictured: Record<K, H>,
  words: Record<K, Entry>,
  badge?: (hand: H) => string,
) {
  return (
    <ul class="rules-pictured">
      {keysOf(pictured).map((key) => (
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

const terms = (section: { title: string; kinds: Entry[] }) => ({
  ...section,
  body: <Terms entries={section.kinds} />,
});

/** The page's sections, in reading order. */
export function sections(text: RulesText): Section[] {
  const { start, tiles, play, shapes, patterns, sets, examples, presets } = text;
  const setRows = keysOf(SET_FLOWERS).map((key) => [sets.rows[key], ...SET_FLOWERS[key].map(String)]);
  return [
    { ...start, body: <HowToPlay {...start} /> },
    { ...tiles, body: <AllTiles {...tiles} /> },
    { ...play, body: <Steps entries={play.steps} /> },
    terms(text.claims),
    terms(text.bans),
    { ...shapes, body: hands(SHAPES, shapes.kinds) },
    {
      ...patterns,
      body: hands(PATTERNS, patterns.kinds, ({ worth }: { worth: number } & Pictured) =>
        patterns.worth(worth),
      ),
    },
    { ...sets, body: <Table class="rules-sets" columns={sets.columns} rows={setRows} /> },
    terms(text.minimums),
    terms(text.multipliers),
    terms(text.payments),
    {
      ...examples,
      body: hands(EXAMPLES, examples.kinds, ({ gain }: { gain: number } & Pictured) =>
        gain ? `+${gain}` : examples.noWin,
      ),
    },
    { ...presets, body: <Table class="rules-presets" columns={presets.columns} rows={presets.rows} /> },
  ];
}
