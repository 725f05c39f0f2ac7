import type { Advice } from '../../../engine/game';
import { isTournament, secondsAllowed, skipsAfterOut, type House } from '../procedure/house';
import type { Step } from '../procedure/phases';

export type LineId =
  | 'start'
  | 'order'
  | 'call'
  | 'prizes'
  | 'extras'
  | 'held'
  | 'second'
  | 'dieOut'
  | 'empties'
  | 'end'
  | 'throwOff'
  | 'time'
  | 'afterwards';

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
  const tournament = isTournament(house);
  return [
    line('start', 'start'),
    line('turn', 'order'),
    line('call', 'call'),
    line('prize', 'prizes'),
    line('prize', 'extras'),
    line('zhuangyuan', 'held'),
    line('zhuangyuan', 'second'),
    line('forfeit', 'dieOut', skipsAfterOut(house) ? 'skips' : 'plays'),
    ...(tournament ? [line('forfeit', 'empties')] : []),
    line('end', 'end'),
    ...(tournament ? [line('throw-off', 'throwOff')] : []),
    ...(secondsAllowed(house) === null ? [] : [line('throw-off', 'time')]),
    ...(tournament ? [line('end', 'afterwards')] : []),
  ];
}
