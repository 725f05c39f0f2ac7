import type { Advice } from '../../../engine/game';
import { directionOf, isTournament, secondsAllowed, skipsAfterOut, type House } from '../procedure/house';
import type { Step } from '../procedure/phases';
import { keeps, type Custom } from '../rules/throws';

/** In the order that a house lists them. */
export const LINE_IDS = [
  'start',
  'order',
  'call',
  'prizes',
  'extras',
  'held',
  'five-by-number',
  'sixes-equal',
  'second',
  'dieOut',
  'empties',
  'end',
  'six-ends-game',
  'throwOff',
  'time',
  'afterwards',
] as const;
export type LineId = (typeof LINE_IDS)[number];

/** One sentence of a house's procedure. */
export type ProcedureLine = Advice<LineId>;

/** A house's game, one sentence for each rule. */
export function describeProcedure(house: House): ProcedureLine[] {
  const line = (step: Step, id: LineId, variant: string = house.rules): ProcedureLine => ({
    id,
    step,
    key: `boBing.procedure.${id}`,
    facts: { case: variant, minutes: house.minutes ?? 0 },
  });
  const custom = (step: Step, id: LineId & Custom): ProcedureLine[] => (keeps(house, id) ? [line(step, id, '')] : []);
  const tournament = isTournament(house);
  return [
    line('start', 'start', directionOf(house)),
    line('turn', 'order', directionOf(house)),
    line('call', 'call'),
    line('prize', 'prizes'),
    line('prize', 'extras', keeps(house, 'no-extras') ? 'none' : house.rules),
    line('zhuangyuan', 'held'),
    ...custom('zhuangyuan', 'five-by-number'),
    ...custom('zhuangyuan', 'sixes-equal'),
    line('zhuangyuan', 'second'),
    line('forfeit', 'dieOut', skipsAfterOut(house) ? 'skips' : 'plays'),
    ...(tournament ? [line('forfeit', 'empties')] : []),
    line('end', 'end'),
    ...custom('end', 'six-ends-game'),
    ...(tournament ? [line('throw-off', 'throwOff')] : []),
    ...(secondsAllowed(house) === null ? [] : [line('throw-off', 'time')]),
    ...(tournament ? [line('end', 'afterwards')] : []),
  ];
}
