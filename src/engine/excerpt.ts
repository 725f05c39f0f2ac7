import type { Advice, Game, Move, RoundState } from './game';
import type { Fact } from './phrase';
import { playPerfectly } from './round';

/** A part of a round, told by the ids of what is due in it. */
export interface Span<DutyId extends string = string> {
  /** The trainee takes over when this is first due. */
  readonly from: DutyId;
  /** Facts that must then hold: for each, the values that will do. `case` only picks the coach's words. */
  readonly where?: Readonly<Record<string, readonly Fact[]>> & { readonly case?: never };
  /** How many of a perfect dealer's actions to pass over before looking for `from`. */
  readonly after?: number;
  /** They deal for as long as `from` or one of these is due. With `end`, they finish the round. */
  readonly through?: readonly DutyId[] | 'end';
  /** It ends when `from` comes round again, where the duties would otherwise go on turn after turn. */
  readonly once?: true;
  /** It does not end before this has been due, so that a harmless extra move cannot cut it short. */
  readonly reaching?: DutyId;
}

/** An excerpt's state is its game's own, so the same table draws it. Time and actions count from the takeover. */
export type ExcerptState<S extends RoundState> = S & { readonly whole: S; readonly since: Takeover };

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

function seen<S extends RoundState>(whole: S, since: Takeover): ExcerptState<S> {
  return {
    ...whole,
    whole,
    since,
    clock: whole.clock - since.clock,
    actions: whole.actions - since.actions,
    wakeAt: whole.wakeAt === null ? null : whole.wakeAt - since.clock,
    marks: whole.marks.map((mark) => ({ ...mark, action: mark.action - since.actions })),
  };
}

/**
 * A game in which a perfect dealer deals up to a span, and the trainee deals the span alone. Some slips are noticed
 * only later, such as a wrong shuffle at the first card, so the rest is then played out of sight for its marks.
 */
export function excerpt<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  span: Span,
): Game<H, C, ExcerptState<S>, M> {
  const within = (state: S): boolean =>
    span.through === 'end' || [span.from, ...(span.through ?? [])].includes(game.advise(state).id);
  const comesRound = (before: S, after: S): boolean =>
    span.once === true && game.advise(after).id === span.from && game.advise(before).id !== span.from;

  return {
    id: game.id,
    judge: game.judge,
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
      const whole = game.step(before.whole, { ...action, at: action.at + before.since.clock });
      const arrives = span.reaching !== undefined && game.advise(before.whole).id === span.reaching;
      const state = seen(whole, arrives ? { ...before.since, arrived: true } : before.since);
      const early = span.reaching !== undefined && !state.since.arrived;
      if (whole.complete || early || (within(whole) && !comesRound(before.whole, whole))) return state;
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
