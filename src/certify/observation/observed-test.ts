import * as v from 'valibot';
import type { ListedSlip } from '../../engine/checklist';
import { InputError } from '../../engine/input-error';
import { SEVERITIES } from '../../engine/mark';
import { appendEvents, eventFields, type HistoryEvent } from '../../formats/event-history';
import { mergedNotes, notesOver, type LiveTest, type LiveTestChange } from './live-test';
import { gradeObserved, type ObservedGrade, type SeenSlip } from './observed-grade';

const OBSERVED_VERSION = 1;

export const MAX_OBSERVED_ROUNDS = 100;
const MAX_OBSERVED_SLIPS = 500;

const setUpFields = {
  person: v.string(),
  observer: v.string(),
  game: v.string(),
  houseName: v.string(),
  /** As a link gives them. The house is packed, so editing it later changes nothing here. */
  settings: v.record(v.string(), v.string()),
};

const slipSchema = v.object({
  step: v.string(),
  mark: v.string(),
  case: v.string(),
  severity: v.picklist(SEVERITIES),
  criterion: v.string(),
  competence: v.string(),
  shared: v.boolean(),
});

const changeSchema = v.variant('kind', [
  v.object({ kind: v.literal('started'), ...setUpFields }),
  v.object({ kind: v.literal('slipped'), round: v.number(), slip: slipSchema }),
  v.object({ kind: v.literal('dealt'), round: v.number() }),
  v.object({ kind: v.literal('undone'), event: v.string() }),
  v.object({ kind: v.literal('ticked'), point: v.string(), on: v.boolean() }),
  v.object({ kind: v.literal('noted'), text: v.string() }),
  // It lists the slips and rounds that it covers, so that a change on another device cannot alter what was signed.
  v.object({
    kind: v.literal('decided'),
    passed: v.boolean(),
    name: v.string(),
    reason: v.string(),
    taps: v.array(v.string()),
    afterReset: v.exactOptional(v.object({ name: v.string(), at: v.number() })),
  }),
  v.object({ kind: v.literal('withdrawn'), reason: v.string() }),
]);

type EventData = v.InferOutput<typeof changeSchema>;
type ObservedEvent = EventData & HistoryEvent;
type EventOf<K extends EventData['kind']> = ObservedEvent & { readonly kind: K };
export type ObservedSetUp = v.InferOutput<v.ObjectSchema<typeof setUpFields, undefined>>;
/** A slip, or the end of a round. */
export type Tap = EventOf<'slipped' | 'dealt'>;

/** Everything that was done in one test at a real table. Its id is random. */
export interface ObservedRecord {
  readonly version: typeof OBSERVED_VERSION;
  readonly id: string;
  readonly events: readonly ObservedEvent[];
}

const recordSchema = v.object({
  version: v.literal(OBSERVED_VERSION),
  id: v.string(),
  events: v.array(v.intersect([v.object(eventFields), changeSchema])),
});

/** False for a record that is damaged, or of another version. */
export function isObservedRecord(stored: unknown): stored is ObservedRecord {
  return v.is(recordSchema, stored) && stored.events[0]?.kind === 'started';
}

/** The present state of an observed test, computed from its events. It never changes anyone's certification. */
export interface ObservedTest extends ObservedSetUp, LiveTest {
  readonly id: string;
  readonly startedAt: number;
  /** It grows with every event. A decision names the revision that it read. */
  readonly revision: number;
  /** Oldest first, without those that were undone. */
  readonly taps: readonly Tap[];
  /** How many rounds were dealt to the end. */
  readonly rounds: number;
  readonly slips: readonly SeenSlip[];
  readonly grade: ObservedGrade;
  readonly status: 'open' | 'passed' | 'failed' | 'withdrawn';
  readonly decision: EventOf<'decided'> | undefined;
  readonly withdrawal: EventOf<'withdrawn'> | undefined;
  /** Another device changed the slips or the rounds before it knew of the decision. Those changes do not count. */
  readonly lateTaps: boolean;
}

export function observedTestOf({ id, events }: ObservedRecord): ObservedTest {
  const all = <K extends EventData['kind']>(...kinds: K[]): EventOf<K>[] =>
    events.filter((event): event is EventOf<K> => (kinds as string[]).includes(event.kind));
  const { person, observer, game, houseName, settings, at: startedAt } = events[0] as EventOf<'started'>;
  // If two devices decided differently, the test is not passed.
  const decision = all('decided').find(({ passed }) => !passed) ?? all('decided')[0];
  const [withdrawal] = all('withdrawn');
  const undone = new Set(all('undone').map(({ event }) => event));
  const standing = all('slipped', 'dealt').filter((tap) => !undone.has(tap.id));
  const taps = decision ? all('slipped', 'dealt').filter((tap) => decision.taps.includes(tap.id)) : standing;
  const rounds = Math.max(0, ...taps.map(({ kind, round }) => (kind === 'dealt' ? round : 0)));
  const slips = taps.flatMap((tap) => (tap.kind === 'slipped' ? { ...tap.slip, id: tap.id, round: tap.round } : []));
  const ticks = new Map(all('ticked').map(({ point, on }) => [point, on]));
  return {
    ...{ id, person, observer, game, houseName, settings, startedAt, taps, rounds, slips, decision, withdrawal },
    revision: events.length,
    notes: mergedNotes(events),
    checked: [...ticks].flatMap(([point, on]) => (on ? point : [])),
    grade: gradeObserved(slips, rounds),
    status: withdrawal ? 'withdrawn' : !decision ? 'open' : decision.passed ? 'passed' : 'failed',
    lateTaps: taps.length !== standing.length || taps.some((tap, i) => tap !== standing[i]),
  };
}

export function newObservedRecord(id: string, setUp: ObservedSetUp, now: number): ObservedRecord {
  if (!setUp.observer.trim()) throw new InputError('noObserver');
  return { version: OBSERVED_VERSION, id, events: appendEvents<EventData>([], [{ kind: 'started', ...setUp }], now) };
}

interface ObservedDecision {
  readonly passed: boolean;
  readonly name: string;
  readonly reason: string;
  /** Rejected if the test has changed since this revision, because the signer has not seen the change. */
  readonly revision: number;
  /** A reset of the PIN that was made with no recovery code, before this decision. */
  readonly afterReset?: { readonly name: string; readonly at: number } | null;
}

/** One thing that a supervisor does in an observed test. */
export type ObservedChange =
  | LiveTestChange
  | { readonly slip: ListedSlip }
  | { readonly roundDone: true }
  /** The id of a tap. */
  | { readonly undo: string }
  | { readonly decide: ObservedDecision }
  | { readonly withdraw: string };

/** A decision that the rule does not give needs a reason. */
export function needsReason({ verdict }: ObservedGrade, passed: boolean): boolean {
  return verdict !== (passed ? 'met' : 'not-met');
}

function decided(test: ObservedTest, { passed, name, reason, revision, afterReset }: ObservedDecision): EventData {
  if (revision !== test.revision) throw new InputError('observedStale');
  if (!name.trim()) throw new InputError('noObserver');
  if (passed && test.rounds === 0) throw new InputError('observedNothing');
  if (needsReason(test.grade, passed) && !reason.trim()) throw new InputError('noReason');
  const taps = test.taps.map(({ id }) => id);
  return { kind: 'decided', passed, name, reason, taps, ...(afterReset && { afterReset }) };
}

function eventFor(test: ObservedTest, change: ObservedChange): EventData {
  if ('withdraw' in change && test.status !== 'withdrawn') {
    if (!change.withdraw.trim()) throw new InputError('noReason');
    return { kind: 'withdrawn', reason: change.withdraw };
  }
  if (test.status !== 'open' || 'withdraw' in change) throw new InputError('observedClosed');
  if ('decide' in change) return decided(test, change.decide);
  if ('undo' in change) return { kind: 'undone', event: change.undo };
  if ('point' in change) return { kind: 'ticked', point: change.point, on: change.on };
  if ('notes' in change) return { kind: 'noted', text: notesOver(test.notes, change) };
  const round = test.rounds + 1;
  if (round > MAX_OBSERVED_ROUNDS || ('slip' in change && test.slips.length >= MAX_OBSERVED_SLIPS))
    throw new InputError('observedFull', { rounds: MAX_OBSERVED_ROUNDS, slips: MAX_OBSERVED_SLIPS });
  return 'slip' in change ? { kind: 'slipped', round, slip: change.slip } : { kind: 'dealt', round };
}

/** Adds one event. Throws an InputError if the change is not allowed. */
export function applyObservedChange(record: ObservedRecord, change: ObservedChange, now: number): ObservedRecord {
  return { ...record, events: appendEvents(record.events, [eventFor(observedTestOf(record), change)], now) };
}

/** The test that the roster shows, among one person's in one game: the latest decided one, or else an open one. */
export function leadingTest(tests: readonly ObservedTest[]): ObservedTest | undefined {
  const latestFirst = tests.toSorted((a, b) => b.startedAt - a.startedAt);
  return (
    latestFirst.find(({ status }) => status === 'passed' || status === 'failed') ??
    latestFirst.find(({ status }) => status === 'open')
  );
}
