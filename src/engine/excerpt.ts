import type { Advice, Game, Move, RoundState } from './game';
import type { Mark } from './mark';
import type { Fact } from './phrase';
import { playPerfectly } from './round';

/** A part of a round, defined by the ids of its duties. */
export interface Span<DutyId extends string = string> {
  /** The trainee takes over when this is first due. */
  readonly from: DutyId;
  /** Facts that the advice must have then, each with its allowed values. `case` only picks the coach's words. */
  readonly where?: Readonly<Record<string, readonly Fact[]>> & { readonly case?: never };
  /** How many of a perfect dealer's actions to skip before looking for `from`. */
  readonly after?: number;
  /** They deal for as long as `from` or one of these is due. With `end`, they finish the round. */
  readonly through?: readonly DutyId[] | 'end';
  /** It ends when `from` is due a second time. Use it where the same duties repeat on every turn. */
  readonly once?: true;
  /** It does not end before this has been due, so that a harmless extra move cannot cut it short. */
  readonly reaching?: DutyId;
}

/** An excerpt's state has its game's shape, so the same table can draw it. Time and actions count from the takeover. */
type ExcerptState<S extends RoundState> = S & { readonly whole: S; readonly since: Takeover };

interface Takeover {
  readonly clock: number;
  readonly actions: number;
  /** False when this round never comes to the span. It is then complete from the start. */
  readonly reached: boolean;
  /** Set once the span's `reaching` has been due. */
  readonly arrived?: true;
}

function opens(span: Span, advice: Advice): boolean {
  const fits = ([name, values]: [string, readonly Fact[]]): boolean => values.includes(advice.facts?.[name] ?? '');
  return advice.id === span.from && Object.entries(span.where ?? {}).every(fits);
}

/** A step adds marks, or replaces the last, so the earlier ones are taken from `before` as they are. */
function marksSeen(whole: RoundState, since: Takeover, before?: ExcerptState<RoundState>): readonly Mark[] {
  if (before?.whole.marks === whole.marks) return before.marks;
  const kept = before?.marks.slice(0, -1) ?? [];
  return kept.concat(whole.marks.slice(kept.length).map((mark) => ({ ...mark, action: mark.action - since.actions })));
}

function seen<S extends RoundState>(whole: S, since: Takeover, before?: ExcerptState<S>): ExcerptState<S> {
  // This runs at every step, and V8 takes several times as long to add fields to a spread.
  return Object.assign({}, whole, {
    whole,
    since,
    clock: whole.clock - since.clock,
    actions: whole.actions - since.actions,
    wakeAt: whole.wakeAt === null ? null : whole.wakeAt - since.clock,
    marks: marksSeen(whole, since, before),
  });
}

/**
 * A game in which a perfect dealer deals up to a span, and the trainee deals the span alone. Some slips are noticed
 * only later, such as a wrong shuffle at the first card, so the rest is then played unseen to collect those marks.
 */
export function excerpt<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  span: Span,
): Game<H, C, ExcerptState<S>, M> {
  const within = (state: S): boolean =>
    span.through === 'end' || [span.from, ...(span.through ?? [])].includes(game.advise(state).id);
  const comesRound = (wasDue: string, after: S): boolean =>
    span.once === true && game.advise(after).id === span.from && wasDue !== span.from;

  return {
    id: game.id,
    rulesVersion: game.rulesVersion,
    versionOf: game.versionOf,
    start(house, scenario, seed) {
      const { state } = playPerfectly(
        game,
        game.start(house, scenario, seed),
        (_, now) => now.actions >= (span.after ?? 0) && opens(span, game.advise(now)),
      );
      return seen({ ...state, slips: [] }, { clock: state.clock, actions: state.actions, reached: !state.complete });
    },
    step(before, action) {
      if (before.complete) return { ...before, actions: before.actions + 1, slips: [], said: [] };
      const wasDue = game.advise(before.whole).id;
      const whole = game.step(before.whole, { ...action, at: action.at + before.since.clock });
      const arrives = wasDue === span.reaching;
      const state = seen(whole, arrives ? { ...before.since, arrived: true } : before.since, before);
      const early = span.reaching !== undefined && !state.since.arrived;
      if (whole.complete || early || (within(whole) && !comesRound(wasDue, whole))) return state;
      const later = playPerfectly(game, whole).state.marks.slice(whole.marks.length);
      const marks = later.map((mark) => ({ ...mark, action: before.actions }));
      const slips = marks.map((mark) => ({ mark, then: 'stands', misses: 0 }) as const);
      return {
        ...state,
        complete: true,
        wakeAt: null,
        marks: [...state.marks, ...marks],
        slips: [...state.slips, ...slips],
      };
    },
    due: (state) => (state.complete ? [] : game.due(state.whole)),
    advise: (state) => game.advise(state.whole),
  };
}
