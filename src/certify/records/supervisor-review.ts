import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { DAY_MS, daySchema, FIRST_DAY, localDay, type Day } from '../../formats/day';
import { eventFields, latestEvents, type HistoryEvent } from '../../formats/event-history';
import { timeSchema } from '../../formats/time';
import { mergedNotes, type LiveTest } from '../observation/live-test';

export const REVIEW_VERSION = 3;

const stamped = { name: v.string(), at: timeSchema };
const place = { item: v.number(), mark: v.number() };
const waiverSchema = v.object({ ...place, reason: v.string(), at: timeSchema });

export const DECISIONS = ['accepted', 'voided', 'restored', 'withdrawn', 'kept'] as const;

/** What is known of a result when it is filed. The same result may be filed on several devices. */
export const filingFields = {
  /** How it came to the device. Nothing in a result can set this. */
  arrived: v.picklist(['here', 'file']),
  proctored: v.boolean(),
  /** It came from an exam that is not this supervisor's, and they have not accepted it yet. */
  held: v.boolean(),
  /** Earlier rules gave its marks, and today's rules would not pass it. */
  unchecked: v.boolean(),
  /** Its outcome in a version 1 summary, when a pass needed no sign-off. Null for later results. */
  beforeSignOff: v.nullable(v.picklist(['passed', 'failed'])),
  endedAt: timeSchema,
  /** The day from which a pass is valid. */
  satOn: daySchema,
  /** The day that the result states, if that was in the future when it was filed. */
  claimedOn: v.nullable(daySchema),
  /** Results that it is known to have come after, whatever their dates say. */
  follows: v.array(v.string()),
  /** One more than the highest `turn` among the results in `follows`. */
  turn: v.number(),
};

const changeSchema = v.variant('kind', [
  v.object({ kind: v.literal('filed'), ...filingFields }),
  v.object({ kind: v.literal('placed'), person: v.string() }),
  v.object({ kind: v.literal('dated'), day: daySchema }),
  v.object({ kind: v.literal('ticked'), point: v.string(), on: v.boolean() }),
  v.object({ kind: v.literal('noted'), text: v.string() }),
  // A null reason takes a waiver back.
  v.object({ kind: v.literal('waived'), ...place, reason: v.nullable(v.string()) }),
  // It records the owner and the waivers, so that a change on another device cannot alter what was signed.
  v.object({
    kind: v.literal('signed'),
    name: v.string(),
    person: v.string(),
    waivers: v.array(waiverSchema),
    /** A reset of the PIN that was made with no recovery code, before this sign-off. */
    afterReset: v.exactOptional(v.object(stamped)),
  }),
  v.object({ kind: v.literal('unsigned'), signOffs: v.array(v.string()) }),
  // `signedBy` is the name on the sign-off that a withdrawal undid.
  v.object({ kind: v.picklist(DECISIONS), reason: v.string(), signedBy: v.exactOptional(v.string()) }),
]);

export type ReviewEventData = v.InferOutput<typeof changeSchema>;
export type ReviewEvent = ReviewEventData & HistoryEvent;
export type EventOf<K extends ReviewEventData['kind']> = ReviewEvent & { readonly kind: K };
type Waiver = v.InferOutput<typeof waiverSchema>;
export type FilingFacts = v.InferOutput<v.ObjectSchema<typeof filingFields, undefined>>;

/** Everything that supervisors have done with one result. Its id is the result's fingerprint. */
export interface ReviewRecord {
  readonly version: typeof REVIEW_VERSION;
  readonly id: string;
  readonly events: readonly ReviewEvent[];
}

const eventSchema = v.object(eventFields);
const recordSchema = v.object({ version: v.literal(REVIEW_VERSION), id: v.string(), events: v.array(v.unknown()) });

/** False for a record that is damaged, or of another version. */
export function isReview(stored: unknown): stored is ReviewRecord {
  return (
    v.is(recordSchema, stored) &&
    stored.events.every((event) => v.is(eventSchema, event) && v.is(changeSchema, event)) &&
    (stored.events as ReviewEvent[]).some(({ kind }) => kind === 'filed')
  );
}

/** The current state of a supervisor's review of a result, computed from its events. */
export interface Review extends FilingFacts, LiveTest {
  /** It grows with every event. A change names the revision that it read. */
  readonly revision: number;
  /** Empty until the result is placed. */
  readonly person: string;
  /** The supervisor has confirmed the date, or put it right. */
  readonly dated: boolean;
  readonly waivers: readonly Waiver[];
  /**
   * Another device changed the waivers before it knew of the sign-off. The change applies only if the sign-off is
   * undone.
   */
  readonly lateWaivers: boolean;
  readonly signOff: Pick<EventOf<'signed'>, 'name' | 'at' | 'afterReset'> | null;
  readonly voided: boolean;
  readonly withdrawn: boolean;
  /** The supervisor has seen this failed result, and chose to keep the earlier certificate. */
  readonly kept: boolean;
  readonly events: readonly ReviewEvent[];
}

export function ofKind<K extends ReviewEventData['kind']>(...kinds: K[]): (event: ReviewEvent) => event is EventOf<K> {
  return (event): event is EventOf<K> => (kinds as string[]).includes(event.kind);
}

/** The sign-offs that are still valid. One that was made without knowing of a withdrawal is not. */
export function signOffsIn(events: readonly ReviewEvent[]): EventOf<'signed'>[] {
  const last = latestEvents(events, ofKind('signed', 'withdrawn'));
  const undone = new Set(events.filter(ofKind('unsigned')).flatMap(({ signOffs }) => signOffs));
  return last.some(ofKind('withdrawn')) ? [] : last.filter(ofKind('signed')).filter(({ id }) => !undone.has(id));
}

/**
 * Combines the filings from several devices. The device that supervised the exam is trusted most. The earliest likely
 * date is used, so that a wrong clock cannot make a pass last longer.
 */
function filedIn(events: readonly ReviewEvent[]): FilingFacts {
  const filings = events.filter(ofKind('filed'));
  const hasLikelyDate = ({ satOn }: FilingFacts): number => Number(satOn >= FIRST_DAY);
  const { endedAt, satOn, claimedOn, follows, turn } = filings.toSorted(
    (a, b) => hasLikelyDate(b) - hasLikelyDate(a) || a.endedAt - b.endedAt || b.turn - a.turn,
  )[0] as FilingFacts;
  const before = filings.map(({ beforeSignOff }) => beforeSignOff);
  return {
    ...{ endedAt, satOn, claimedOn, follows, turn },
    arrived: filings.some(({ arrived }) => arrived === 'here') ? 'here' : 'file',
    proctored: filings.some(({ proctored }) => proctored),
    held: filings.every(({ held }) => held) && !events.some(ofKind('accepted')),
    unchecked: filings.every(({ unchecked }) => unchecked),
    beforeSignOff: before.includes('failed') ? 'failed' : before.includes('passed') ? 'passed' : null,
  };
}

function waiversIn(events: readonly ReviewEvent[]): Waiver[] {
  const last = new Map(events.filter(ofKind('waived')).map((event) => [`${event.item} ${event.mark}`, event]));
  return [...last.values()]
    .flatMap(({ item, mark, reason, at }) => (reason === null ? [] : [{ item, mark, reason, at }]))
    .sort((a, b) => a.item - b.item || a.mark - b.mark);
}

/** A sign-off cannot come before the exam, or after the correction of its date. If it does, its clock was wrong too. */
function signedAt({ at, depth }: EventOf<'signed'>, correction: EventOf<'dated'> | undefined): number {
  if (!correction || correction.depth < depth) return at;
  return at > correction.at + DAY_MS || localDay(at + DAY_MS) < correction.day ? correction.at : at;
}

function datesAfter(filed: FilingFacts, day: Day | undefined): Partial<FilingFacts> {
  return day === undefined || day === filed.satOn ? {} : { satOn: day, endedAt: Date.parse(day) + DAY_MS / 2 };
}

export function reviewOf({ events }: Pick<ReviewRecord, 'events'>): Review {
  const filed = filedIn(events);
  const correction = events.findLast(ofKind('dated'));
  const signed = signOffsIn(events).at(-1);
  const waivers = waiversIn(events);
  const ticks = new Map(events.filter(ofKind('ticked')).map(({ point, on }) => [point, on]));
  const marksOf = (list: readonly Waiver[]): string[] => list.map(({ item, mark }) => `${item} ${mark}`).sort();
  return {
    ...filed,
    ...datesAfter(filed, correction?.day),
    dated: correction !== undefined,
    revision: events.length,
    person: signed?.person ?? events.findLast(ofKind('placed'))?.person ?? '',
    notes: mergedNotes(events),
    checked: [...ticks].flatMap(([point, on]) => (on ? point : [])),
    waivers: signed?.waivers ?? waivers,
    lateWaivers: signed !== undefined && !dequal(marksOf(signed.waivers), marksOf(waivers)),
    signOff: signed
      ? {
          name: signed.name,
          at: signedAt(signed, correction),
          ...(signed.afterReset && { afterReset: signed.afterReset }),
        }
      : null,
    voided: latestEvents(events, ofKind('voided', 'restored')).some(ofKind('voided')),
    withdrawn: latestEvents(events, ofKind('signed', 'withdrawn')).some(ofKind('withdrawn')),
    kept: events.some(ofKind('kept')),
    events,
  };
}
