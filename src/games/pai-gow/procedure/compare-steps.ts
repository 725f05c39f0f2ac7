import type { Advice } from '../../../engine/game';
import { FORTUNE_HANDS } from '../rules/fortune';
import { describeBanking, describeProcedure } from './describe';
import { playersMayBank, type House } from './house';

/** One sentence of the procedure in each house. A house that has no such step has null. */
export interface StepDifference {
  readonly step: string;
  /** Only a round by machine has this sentence. */
  readonly byMachine: boolean;
  readonly from: Advice | null;
  readonly to: Advice | null;
}

/** Where only one house has banking or Fortune, one sentence says so, and the details would bury it. */
function sentencesOf(house: House, other: House): Map<string, Advice> {
  const round = [...describeProcedure(house, 'hand'), ...describeProcedure(house, 'machine')];
  const [whoBanks, ...banking] = describeBanking(house);
  const sentences = new Map([...round, ...(playersMayBank(other) ? banking : [])].map((line) => [line.key, line]));
  if (whoBanks) sentences.set('who-banks', whoBanks);
  sentences.set('wheel', { step: 'set', key: 'paiGow.procedure.wheel', facts: { case: house.wheel } });
  if (house.fortune && other.fortune) {
    for (const hand of FORTUNE_HANDS) {
      sentences.set(hand, {
        step: 'side-bets',
        key: 'paiGow.procedure.pays',
        facts: { hand, ...house.fortune.pays[hand] },
      });
    }
  }
  return sentences;
}

/** The steps that a dealer who moves from one house to another has to do differently. */
export function compareSteps(from: House, to: House): StepDifference[] {
  const [old, now] = [sentencesOf(from, to), sentencesOf(to, from)];
  const keysBy = (shuffle: 'hand' | 'machine'): string[] => describeProcedure(to, shuffle).map(({ key }) => key);
  const machineOnly = keysBy('machine').filter((key) => !keysBy('hand').includes(key));
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((id) => ({ from: old.get(id) ?? null, to: now.get(id) ?? null }))
    .filter((pair) => JSON.stringify(pair.from) !== JSON.stringify(pair.to))
    .map((pair) => ({
      step: (pair.to ?? pair.from)?.step ?? '',
      byMachine: machineOnly.includes(pair.to?.key ?? ''),
      ...pair,
    }));
}
