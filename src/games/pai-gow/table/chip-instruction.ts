import type { Instruction } from '../../../engine/instruction';
import { hasChipsOut, type Working } from '../../../felt/chips/working';
import { prepaidStack } from '../procedure/chips';
import type { MoveOf, PaiGowMove } from '../procedure/phases';
import { DEALER, type PaiGowState } from '../procedure/state';
import { stakeId } from './selectors';

// With real chips, the coach teaches the gestures, and leaves every stack for the trainee to read.

type Line = Instruction<PaiGowMove>;

function worded(line: Line, name: string, kind: string, targets: readonly string[] = line.targets): Line {
  return { ...line, key: `paiGow.realChips.coach.${name}`, facts: { ...line.facts, case: kind }, targets };
}

function paying(line: Line, move: MoveOf<'pay'>): Line {
  const targets = [...new Set([...line.targets.filter((id) => id.startsWith('seat-')), stakeId(move), 'rack', 'pay'])];
  if (move.bet) return worded(line, 'pay', move.bet === 'envy' ? 'envy' : 'side', [...targets, 'pays']);
  if (move.place === DEALER) return worded(line, 'pay', 'house', targets);
  return worded(line, 'pay', move.sum === line.facts?.win ? 'full' : 'net', targets);
}

function collecting(state: PaiGowState, line: Line, place: number, { taken }: Working): Line {
  const { bank } = state;
  if (prepaidStack(state, place).length > 0) return worded(line, 'commission', 'prepaid', [`prepaid-${place}`, 'rack']);
  const source = place === bank?.place ? 'pool' : `paid-${stakeId({ place })}`;
  const kind = source !== 'pool' ? 'pay' : bank?.shared ? 'shared' : 'pool';
  return worded(line, taken ? 'change' : 'commission', kind, [source, 'rack', 'commission']);
}

export function withRealChips(state: PaiGowState, line: Line, working: Working): Line {
  const { move, id, facts } = line;
  const kind = String(facts?.case ?? '');
  if (move?.type === 'commission') return collecting(state, line, move.place, working);
  if (move?.type === 'house-bet') return worded(line, 'houseBet', kind, [...line.targets, 'pay']);
  if (move?.type === 'pay' && (hasChipsOut(working) || kind === 'winner')) return paying(line, move);
  // The usual line adds up the bets that a banker has to cover.
  return id === 'request' && kind !== 'off' ? worded(line, id, kind) : line;
}
