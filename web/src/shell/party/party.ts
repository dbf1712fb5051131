import { batch, computed, signal } from "@preact/signals";
import type { Snapshot } from "../../kit/wire/table.gen";
import type { Session } from "../session";

const MISSED_KEPT = 200;

/** Events that one person was told, and the view that they led to. */
export interface MissedEvents {
  events: unknown[];
  view: unknown;
}

/** While a question is secret, the device visits everybody, and their answers are sent together. */
interface Round {
  /** The prompt that each person had when it began. */
  prompts: (number | undefined)[];
  toVisit: Session[];
  answers: Map<Session, string>;
}

const dealOf = (table: Snapshot | null) => `${table?.match}/${table?.deal?.number}`;
const promptOf = (person: Session) => person.table.value?.prompt?.id;

function isAsked(person: Session) {
  const prompt = promptOf(person);
  return prompt !== undefined && !person.hasAnswered(prompt);
}

function isAskedInSecret(person: Session) {
  const table = person.table.value;
  return isAsked(person) && !table?.waiting_for.includes(table.seat ?? -1);
}

/** Several people at one device, in seat order: who may look at it, and who needs it next. */
export class Party {
  /** Who last uncovered the table, in which deal, and what they had missed. */
  private readonly holder = signal<{ person: Session; deal: string; missed: MissedEvents[] } | null>(null);
  private readonly round = signal<Round | null>(null);
  private readonly missed = new Map<Session, MissedEvents[]>();

  readonly covered = signal(true);

  /** Whose secrets may be on show. A new deal is nobody's until it is uncovered. */
  readonly viewer = computed(() => {
    const holder = this.holder.value;
    return holder && holder.deal === dealOf(holder.person.table.value) ? holder.person : undefined;
  });

  constructor(readonly people: Session[]) {
    for (const person of people) {
      person.onEvents((events) => {
        if (person === this.viewer.peek() && !this.covered.peek()) return;
        const happening = { events, view: person.table.peek()?.view };
        this.missed.set(person, [...(this.missed.get(person) ?? []), happening].slice(-MISSED_KEPT));
      });
    }
  }

  /** What happened while the viewer was not looking. */
  get news() {
    return this.holder.value?.missed ?? [];
  }

  /** Who must have the device for play to go on. */
  get wanted(): Session | undefined {
    const viewer = this.viewer.value;
    const visit = this.openRound?.toVisit[0];
    if (visit) return visit;
    if (viewer && isAsked(viewer)) return viewer;
    const { others } = this;
    return others.some(isAskedInSecret) ? others[0] : others.find(isAsked);
  }

  /** Whether the viewer was handed the device only so that nobody can tell who was asked. */
  get decoy() {
    const visit = this.openRound?.toVisit[0];
    return visit !== undefined && visit === this.viewer.value && !isAsked(visit);
  }

  uncover(person: Session) {
    const { others } = this;
    batch(() => {
      if (person !== this.viewer.value) {
        if (!this.openRound && others.some(isAskedInSecret))
          this.round.value = { prompts: this.people.map(promptOf), toVisit: others, answers: new Map() };
        this.holder.value = {
          person,
          deal: dealOf(person.table.value),
          missed: this.missed.get(person) ?? [],
        };
        this.missed.delete(person);
      }
      this.covered.value = false;
    });
  }

  /** Answers for one person, or between deals for all. A decoy gives no action. */
  async act(person: Session, action?: string): Promise<boolean> {
    const round = this.openRound;
    if (round?.toVisit[0] === person) return this.visited(round, person, action);
    if (action === undefined) return false;
    const answering = person.table.peek()?.deal?.seed ? this.people : [person];
    return (await Promise.all(answering.map((each) => each.act(action)))).includes(true);
  }

  private async visited(round: Round, person: Session, action?: string) {
    if (action !== undefined) round.answers.set(person, action);
    const toVisit = round.toVisit.slice(1);
    const due = toVisit.length ? [] : [...round.answers].filter(([each]) => this.stillAsks(round, each));
    const sent = due.map(([each, answer]) => each.act(answer));
    this.round.value = toVisit.length ? { ...round, toVisit } : null;
    await Promise.all(sent);
    return true;
  }

  private stillAsks({ prompts }: Round, person: Session) {
    return isAsked(person) && promptOf(person) === prompts[this.people.indexOf(person)];
  }

  /** A bot's answer can settle the question before the device has gone round. */
  private get openRound() {
    const round = this.round.value;
    return round && this.people.some((person) => this.stillAsks(round, person)) ? round : undefined;
  }

  /** Everybody but the viewer, from the viewer's next seat on. */
  private get others() {
    const viewer = this.viewer.value;
    if (!viewer) return this.people;
    const at = this.people.indexOf(viewer);
    return [...this.people.slice(at + 1), ...this.people.slice(0, at)];
  }
}
