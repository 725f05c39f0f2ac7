import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import type { Action, Game, Move, RoundState } from '../../src/engine/game';
import type { Mark } from '../../src/engine/mark';
import { pick, stream } from '../../src/engine/random';
import { perfectAction, playPerfectly, replay, type Round } from '../../src/engine/round';
import { takeOverPointFor, type TakeOverPoints } from '../../src/engine/take-over';
import type { Habit } from '../certify/dealers/simulate';
import { samplesOf } from '../samples/files';

type Table = RoundState & Omit<Round, 'actions'>;

interface Dealt<S> {
  readonly state: S;
  readonly actions: readonly Action[];
}

interface GameTestSetup<S extends Table> {
  game: Game<never, never, S>;
  takeOverPoints: TakeOverPoints<S>;
  marks: object;
  slips: [name: string, make: () => Dealt<S>][];
  habits: readonly Habit[];
  /** Tables at which to make slips at random. */
  tables: S[];
  /** Where a dealer who knows nothing of the slips starts, so as to meet the same cards and dice as `taken` does. */
  twinOf?(fresh: S, taken: S): S;
  /** The rule book's step that a move belongs to, where the coach puts it under another. */
  stepOf?(move: Move, state: S): string | undefined;
  /** All that a try at a step could leave behind, seen or not. */
  traces(state: S, step: string): unknown;
}

export function roundOf({ state: { house, scenario, seed }, actions }: Dealt<Table>): Round {
  return { house, scenario, seed, actions };
}

/**
 * Takes over at every mark of many rounds. The moves that follow come from a twin round with no slips in it, and are
 * made blindly, so that a step which is half done, or a step which is skipped, shows as a mark.
 */
export function testTakeOvers<S extends Table>(setup: GameTestSetup<S>) {
  const { takeOverPoints, traces } = setup;
  const game = setup.game as Game<unknown, unknown, S>;

  /** The twin's table each time that it comes to a step, and its moves from there to the end. */
  function byTheBook(round: Round, taken: S, wanted: string): { table: S; moves: Move[] }[] {
    const fresh = game.start(round.house, round.scenario, round.seed);
    const arrivals: { table: S; at: number }[] = [];
    let [at, last] = [0, ''];
    const { actions } = playPerfectly(game, setup.twinOf?.(fresh, taken) ?? fresh, (move, table) => {
      const step = setup.stepOf?.(move, table) ?? game.advise(table).step;
      if (step === wanted && last !== wanted) arrivals.push({ table, at });
      [at, last] = [at + 1, step];
      return false;
    });
    return arrivals.map(({ table, at: from }) => ({ table, moves: actions.slice(from) }));
  }

  function dealBlindly(from: S, moves: readonly Move[]): S {
    let state = from;
    for (const move of moves.filter(({ type }) => type !== 'wait')) {
      while (game.due(state)[0]?.type === 'wait') state = game.step(state, perfectAction(game, state)!);
      state = game.step(state, { ...move, at: state.clock + 400 });
    }
    return state;
  }

  function expectCanBePutRight(round: Round, mark: Mark, name: string): string {
    const { action, step } = takeOverPointFor(game, takeOverPoints, round, mark);
    const where = `${name}: ${mark.id} at ${mark.action}, from ${step} at ${action}`;
    const taken = replay(game, { ...round, actions: round.actions.slice(0, action) });
    expect(action, where).toBeLessThanOrEqual(mark.action);
    const ends = byTheBook(round, taken, step)
      .filter(({ table }) => isDeepStrictEqual(traces(table, step), traces(taken, step)))
      .map(({ moves }) => dealBlindly(taken, moves))
      .map(({ complete, marks }) => [complete, ...marks.slice(taken.marks.length).map(({ id }) => id)].join());
    expect(ends, where).toContain('true');
    return step;
  }

  function dealtCarelessly(fresh: S): Round {
    const random = stream(fresh.seed, 'careless');
    const script = playPerfectly(game, fresh).actions;
    const actions: Action[] = [];
    let [state, right] = [fresh, 0];
    const take = (action: Action) => (actions.push(action), (state = game.step(state, action)));
    while (!state.complete) {
      const { id: duty, facts = {} } = game.advise(state);
      const next = perfectAction(game, state)!;
      if (state.marks.length < 6 && random() < (duty === 'deal' ? 0.01 : 0.15)) {
        const habits = setup.habits.map(({ act }) => act({ state, duty, facts, due: next } as never));
        const made = habits.filter((moves) => Array.isArray(moves) && moves.every(Boolean));
        // A move that belongs a little earlier or later is one repeated, or one made too soon.
        const near = script.slice(Math.max(0, right - 3), right + 6);
        const slip =
          made.length > 0 && random() < 0.5 ? pick(random, made) : [pick(random, near.length > 0 ? near : script)];
        for (const move of slip) if (!state.complete) take({ ...(move as Move), at: state.clock + 300 });
      } else {
        take(next);
        right += 1;
      }
    }
    return roundOf({ state, actions });
  }

  test('every kind of slip can be put right', () => {
    const tried = setup.slips.flatMap(([name, make]) => {
      const dealt = make();
      for (const mark of dealt.state.marks) expectCanBePutRight(roundOf(dealt), mark, name);
      return dealt.state.marks.map(({ id }) => id);
    });
    expect(new Set(tried)).toEqual(new Set(Object.keys(setup.marks)));
  });

  test('every mark that an earlier release stored can be put right', () => {
    const samples = samplesOf('rounds').filter((sample) => sample.game === game.id && !sample.file.scenario.shift);
    for (const { name, file } of samples) for (const mark of file.marks) expectCanBePutRight(file, mark, name);
    expect(samples.flatMap(({ file }) => file.marks).length).toBeGreaterThan(20);
  });

  test('every mark of a round with several slips can be put right', () => {
    const rounds = setup.tables.map(dealtCarelessly);
    const steps = rounds.flatMap((round) =>
      replay(game, round).marks.map((mark) => expectCanBePutRight(round, mark, round.seed)),
    );
    expect(steps.length).toBeGreaterThan(rounds.length * 2);
    expect(new Set(steps).size).toBeGreaterThan(5);
  });
}

/** How many careless rounds to try. `DRAGON_HEAD_RUNS` asks for more. */
export function runs(usual: number): number {
  return Number(process.env.DRAGON_HEAD_RUNS ?? usual);
}
