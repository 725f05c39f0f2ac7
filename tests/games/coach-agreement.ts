import fc from 'fast-check';
import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Move, RoundState } from '../../src/engine/game';
import { perfectAction } from '../../src/engine/round';
import { contains } from '../../src/felt/geometry';
import type { Sized, TableDefinition } from '../../src/felt/table-definition';
import type { RoundUi } from '../../src/game-api/round-ui';
import { coachLine, narration } from '../../src/play/table/coach-line';
import { nextStepAfterSlip } from '../../src/play/table/slips';
import { UNFILLED } from '../engine/any-game';
import { TableHarness } from '../felt/table-harness';
import '../../src/play/words/en/play';

/** The most that the coach's bar is tested to show whole. */
const LONGEST_LINE = 240;

/** How a beginner reads a game's lines. Written from the rules and the English, apart from the code that picks them. */
interface Reader<H, C, S extends RoundState, M extends Move, L extends Sized, D> {
  roundUi: RoundUi<H, C, S, M>;
  definition: TableDefinition<S, M, L, D>;
  houses: fc.Arbitrary<H>;
  scenarios: fc.Arbitrary<C>;
  moves: fc.Arbitrary<M>;
  rounds: number;
  /** The seats, spots or players that a line names, as the ids of their lights. */
  seatsIn(line: string, state: S): string[];
  /** The one that a move is made at, and the pattern of all such ids. */
  seatOf(move: M, state: S): string | undefined;
  seatIds: RegExp;
  /** What a line has to say if it is to lead to this move. */
  asksFor(move: M, state: S): RegExp;
  /** The word for each kind of thing that is ringed, where it is not the first word of the thing's id. */
  words: Record<string, RegExp>;
  /** What else is wrong with a line, on the table as it lies. */
  faults?(line: string, move: M, harness: TableHarness<S, M, L, D>): (string | false)[];
  /** Sentences that some state must come to, so that the rounds are known to reach the rare ones. */
  reaches: RegExp[];
}

const SIZES = [
  [1180, 670],
  [820, 980],
] as const;

/** Words, light and Show me have to agree in every state of seeded rounds: perfect ones, and ones full of slips. */
export function testCoach<H, C, S extends RoundState, M extends Move, L extends Sized, D>(
  reader: Reader<H, C, S, M, L, D>,
) {
  const { roundUi, definition } = reader;
  const { game } = roundUi.procedure;
  const bursts = fc.array(fc.record({ right: fc.nat(20), any: fc.array(reader.moves, { maxLength: 3 }) }), {
    maxLength: 20,
    size: 'max',
  });

  /** A new field in `houses` changes every round. So a rare line may need more than the usual number of rounds. */
  function* rounds(needsMore: () => boolean): Generator<[where: string, states: S[]]> {
    const numRuns = reader.rounds * 5;
    const samples = fc.sample(fc.tuple(reader.houses, reader.scenarios, bursts), { seed: 1, numRuns });
    for (const [index, [house, scenario, meddling]] of samples.entries()) {
      if (index >= reader.rounds && !needsMore()) return;
      const states = [game.start(house, scenario, `coach-${index}`)];
      const last = () => states.at(-1)!;
      const right = (count: number) => {
        for (let i = 0; i < count && !last().complete; i++)
          states.push(game.step(last(), perfectAction(game, last())!));
      };
      for (const burst of index % 2 ? meddling : []) {
        right(burst.right);
        for (const move of burst.any) states.push(game.step(last(), { ...move, at: last().clock + 300 }));
      }
      right(1500);
      yield [`coach-${index}`, states];
    }
  }

  /** Does what Show me shows, and picks from any menu the item that the line quotes. It stops at the first move. */
  function follow(harness: TableHarness<S, M, L, D>, move: M, check: () => string): string[] {
    const lit = harness.layer.sprites.filter(({ id }) => id.startsWith('lit-'));
    const strokes = definition.demonstrate(harness.view, harness.layer, move)?.strokes ?? [];
    const inLight = strokes
      .flat()
      .some((point) =>
        lit.some(({ x, y, art: { width, height } }) =>
          contains({ x: x - width / 2, y: y - height / 2, width, height }, point),
        ),
      );
    let line = check();
    for (const stroke of strokes) {
      harness.stroke(stroke, 30);
      if (harness.moves.length === 0) line = check();
    }
    const item = harness.menu.find(({ label }) => line.includes(`“${label}”`));
    if (item && harness.moves.length === 0) harness.choose(item.id);
    const call = roundUi.table
      .calls(harness.view.state)
      .find((each) => JSON.stringify(each.move) === JSON.stringify(move));
    if (call) return line.includes(call.label.replace(/[“”]/g, '')) ? [] : ['it does not name the call'];
    if (strokes.length === 0) return ['wait', 'call-number'].includes(move.type) ? [] : ['Show me shows nothing'];
    const entersValues = ['set', 'announce', 'key', 'point'].includes(move.type);
    return [
      ...(inLight || entersValues ? [] : ['Show me touches nothing that is lit']),
      ...(sameMove(harness.moves[0], move) ? [] : [`Show me makes ${JSON.stringify(harness.moves[0])}`]),
    ];
  }

  function sameMove(made: M | undefined, due: M): boolean {
    const sorted = (move: unknown) =>
      JSON.stringify(
        Object.entries(move ?? {})
          .map(([key, value]) => [key, [value].flat().toSorted()])
          .toSorted(),
      );
    return sorted(made) === sorted(due);
  }

  function wordFor(kind: string): RegExp {
    return reader.words[kind] ?? new RegExp(`\\b${kind}\\b`, 'i');
  }

  function faultsOf(line: string, move: M, harness: TableHarness<S, M, L, D>): (string | false)[] {
    const { state } = harness.view;
    const lit = harness.layer.sprites.flatMap(({ id }) => /^(?:lit|showing)-(.*)/.exec(id)?.slice(1) ?? []);
    const named = reader.seatsIn(line, state).toSorted();
    const litSeats = lit.filter((id) => reader.seatIds.test(id)).toSorted();
    const seat = reader.seatOf(move, state);
    const unnamed = lit.filter((id) => !reader.seatIds.test(id) && !wordFor(id.split('-')[0]!).test(line));
    return [
      UNFILLED.test(line) && 'it has a blank',
      line.length > LONGEST_LINE && 'it is too long',
      named.join() !== litSeats.join() && `it names ${named.join()}, but ${litSeats.join()} is lit`,
      seat !== undefined && !named.includes(seat) && `it does not name ${seat}`,
      unnamed.length > 0 && `it does not name ${unnamed.join()}, which is lit`,
      !reader.asksFor(move, state).test(line) && `it does not ask for ${move.type}`,
      ...(reader.faults?.(line, move, harness) ?? []),
    ];
  }

  test('the words, the light and Show me agree with the move that is due', () => {
    const lines = new Map<string, string>();
    const faults = new Map<string, string>();
    let checked = 0;
    const unreached = () => reader.reaches.filter((wanted) => ![...lines.values()].some((line) => wanted.test(line)));
    for (const [round, states] of rounds(() => unreached().length > 0)) {
      for (const state of states) {
        const where = `${round}, after ${state.actions} actions`;
        const note = (line: string, found: (string | false)[]) => {
          const kind = line.replace(/\$?\d[\d.,]*|the (far-\w+ seat|\w+ (seat|stack|box) from the \w+)/g, '_');
          if (!lines.has(kind)) lines.set(kind, `${line}\t${where}`);
          for (const fault of found)
            if (fault) faults.set(`${kind} ${fault.slice(0, 14)}`, `${where}: ${fault}: ${line}`);
        };
        for (const said of [
          narration(game, state),
          ...state.slips.map((slip) => nextStepAfterSlip(roundUi.procedure.words, slip)),
        ])
          note(said, [UNFILLED.test(said) && 'it has a blank']);
        const [move] = game.due(state);
        if (!move) continue;
        const harness = new TableHarness(game, definition, state, SIZES[checked++ % 2]!).coached();
        let line = '';
        const check = () => {
          const now = coachLine(roundUi, harness.view).line!;
          // A pad that Show me has opened lies over the light, so only a new line is looked at again.
          if (now !== line) note(now, faultsOf(now, move, harness));
          return (line = now);
        };
        check();
        const shown = follow(harness, move, check);
        note(line, shown);
      }
    }
    const listing = process.env.DRAGON_HEAD_LINES;
    if (listing) appendFileSync(listing, `${game.id}\n${[...lines.values()].toSorted().join('\n')}\n\n`);
    expect([...faults.values()]).toEqual([]);
    expect(unreached()).toEqual([]);
  }, 300_000);
}
