import { expect, test } from '@playwright/test';
import { type ChipStack } from '../../src/engine/chips';
import { runsOf } from '../../src/felt/chips/layout/piles';
import { pullsFor, pullStroke } from '../../src/felt/chips/strokes';
import { centre, type Point } from '../../src/felt/geometry';
import { COMMISSION_WAYS } from '../../src/games/pai-gow/procedure/chip-settings';
import { betStack, usualPay } from '../../src/games/pai-gow/procedure/chips';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { benchOf } from '../../src/games/pai-gow/table/real-chips/bench';
import { paiGowTable } from '../../src/games/pai-gow/table/scene/definition';
import { PaiGowHarness } from '../games/pai-gow/table/harness';
import { winners } from '../games/pai-gow/table/real-chips/winner';
import { hold } from './target';

const PAYS = 500;
const MOST = 4;

type Winner = { state: PaiGowState; place: number; sum: number };
type Way = (table: PaiGowHarness, winner: Winner) => Point[][];

const asShown: Way = ({ view, layer, due }) =>
  paiGowTable.demonstrate(view, layer, due).strokes.map((path) => [...path]);

/** Gives the second or third colour of a pay in the colour below it, until there are few enough. */
function inFewColours(chips: ChipStack, most: number): ChipStack {
  const runs = runsOf(chips);
  if (runs.length <= most) return chips;
  const [merged] = [1, 2]
    .map((at) => {
      const [{ chip, count }, { chip: lower }] = [runs[at], runs[at + 1]];
      return [...chips.filter((each) => each !== chip), ...Array((chip * count) / lower).fill(lower)];
    })
    .toSorted((a, b) => a.length - b.length);
  return inFewColours(
    merged.toSorted((a, b) => b - a),
    most,
  );
}

/** One pull for each colour, with the last carried on to the bet where that is allowed. */
const practised: Way = (table, { state, place, sum }) => {
  const [bench, bet] = [benchOf(table.view), betStack(state, place)];
  const usual = usualPay(state, place, 'main', sum);
  const carried = usual.findLast((chip) => !bet.includes(chip));
  const pulls = pullsFor(inFewColours(usual, carried ? MOST : MOST - 1));
  const last = pulls.length > 1 ? pulls.findLast(({ chip }) => !bet.includes(chip)) : undefined;
  const gathered = pulls.filter((run) => run !== last).map((run) => pullStroke(bench, run));
  const at = table.at(`bet-${place}`);
  return [...gathered, last ? pullStroke(bench, last, at) : [centre(bench.floor), at]];
};

/** The gestures that each of many winners takes, commission included. Every one is made on the table, with no mark. */
function gesturesFor(way: Way, house = {}): number[] {
  const counts: number[] = [];
  for (const winner of winners(house)) {
    const table = new PaiGowHarness(winner.state);
    let gestures = 0;
    do {
      const [made, strokes] = [table.moves.length, way(table, winner)];
      for (const stroke of strokes) table.stroke(stroke, 30);
      gestures += strokes.length;
      expect([table.moves.length, table.view.state.slips], winner.state.seed).toEqual([made + 1, []]);
    } while (table.due?.type === 'commission');
    if (counts.push(gestures) === PAYS) break;
  }
  return counts;
}

function spread(counts: readonly number[]): string {
  const share = (gestures: number): string =>
    `${gestures}: ${((100 * counts.filter((each) => each === gestures).length) / counts.length).toFixed(1)}%`;
  return [...new Set(counts)]
    .toSorted((a, b) => a - b)
    .map(share)
    .join(', ');
}

test('gestures to pay a bet in real chips, with its commission', () => {
  const counts = gesturesFor(practised);
  hold(`Gestures for each of ${PAYS} pays, practised`, spread(counts), `${MOST} or fewer`, Math.max(...counts) <= MOST);
  for (const way of COMMISSION_WAYS)
    console.log(`As Show me pays, commission ${way}: ${spread(gesturesFor(asShown, { commissionWays: [way] }))}`);
});
