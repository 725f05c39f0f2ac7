import { compareLines, type LineChange } from '../../../engine/compare-lines';
import { playersMayBank, type House } from '../procedure/house';
import { ruleBookLine } from '../procedure/phase';
import { FORTUNE_HANDS } from '../rules/fortune';
import { describeBanking, describeProcedure, type LineId, type ProcedureLine } from './describe';
import { sharedBetSentences } from './side-bet-differences';

interface StepDifference extends LineChange<ProcedureLine> {
  /** Only a round by machine has this sentence. */
  readonly byMachine: boolean;
}

/** A sentence that takes the place of another is shown beside it. */
const IN_PLACE_OF: Partial<Record<LineId, LineId>> = { shuffler: 'load', generator: 'read', cards: 'deliver' };

/** If only one house has banking or Fortune, one sentence says so. The details are left out, as they would hide it. */
function sentencesOf(house: House, other: House): Map<string, ProcedureLine> {
  const round = [...describeProcedure(house, 'hand'), ...describeProcedure(house, 'machine')];
  const [whoBanks, ...banking] = describeBanking(house);
  const shared = [...round, ...(playersMayBank(other) ? banking : [])];
  const sentences = new Map<string, ProcedureLine>(shared.map((each) => [IN_PLACE_OF[each.id] ?? each.id, each]));
  if (whoBanks) sentences.set('who-banks', whoBanks);
  sentences.set('wheel', ruleBookLine('set', 'wheel', { case: house.wheel }));
  if (house.fortune && other.fortune) {
    for (const hand of FORTUNE_HANDS) {
      sentences.set(hand, ruleBookLine('side-bets', 'pays', { hand, ...house.fortune.pays[hand] }));
    }
  }
  return new Map([...sentences, ...sharedBetSentences(house, other)]);
}

/** The steps that a dealer who moves from one house to another has to do differently. */
export function compareSteps(from: House, to: House): StepDifference[] {
  const idsBy = (shuffle: 'hand' | 'machine'): string[] =>
    [from, to].flatMap((house) => describeProcedure(house, shuffle)).map(({ id }) => id);
  const machineOnly = idsBy('machine').filter((id) => !idsBy('hand').includes(id));
  const changes = compareLines(sentencesOf(from, to), sentencesOf(to, from));
  return changes.map((change) => ({
    ...change,
    byMachine: machineOnly.includes((change.to ?? change.from)?.id ?? ''),
  }));
}
