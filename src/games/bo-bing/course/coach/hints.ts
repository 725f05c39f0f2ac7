import { timesShown } from '../../../../engine/dice';
import type { Advice } from '../../../../engine/game';
import {
  problem,
  toldByCoach,
  watchLine,
  type LikelyMistake,
  type Problem,
  type Sentences,
} from '../../../../engine/hint';
import type { Mark } from '../../../../engine/mark';
import type { Facts, Phrase } from '../../../../engine/phrase';
import { directionOf } from '../../procedure/house';
import { boBing } from '../../procedure/phases';
import type { BoBingState } from '../../procedure/state';
import { tieFacts } from '../../procedure/zhuangyuan';
import { gradesIn } from '../../rules/throws';

/** What a throw would be called if only its fours mattered. */
const BY_FOURS = ['nothing', 'yixiu', 'erju', 'sanhong'];

function say(name: string, facts: Facts = {}): Phrase {
  return { key: `boBing.hint.${name}`, facts };
}

function callProblem(id: string, advice: Advice, { memory: { call } }: BoBingState): Problem {
  if (call === 'void' || call === 'missed')
    return toldByCoach(problem(id, [say('empty.ask')], [say('empty.rule')], [watchLine(advice)]));
  const rare = !BY_FOURS.includes(call ?? '');
  return problem(id, [say('call.ask')], [say(rare ? 'call.rare' : 'call.fours')], [watchLine(advice)]);
}

/** What the referee has to work out now. */
export function problemsOf(state: BoBingState): Problem[] {
  const advice = boBing.advise(state);
  const { house } = state;
  const { rules } = house;
  const id = [advice.id, state.turn, state.memory.awards.length].join('/');
  const told = (name: string, rule: Sentences): Problem[] => [
    toldByCoach(problem(id, [say(`${name}.ask`)], rule, [watchLine(advice)])),
  ];
  switch (advice.id) {
    case 'call-throw':
      return [callProblem(id, advice, state)];
    case 'award':
      return told('award', [
        say('award.rule'),
        advice.facts?.case === 'extra' && { key: 'boBing.procedure.extras', facts: { case: rules } },
      ]);
    case 'challenge':
      return told('challenge', [say('challenge.rule', { grades: gradesIn(house), rules, ...tieFacts(house) })]);
    case 'count':
      return told('count', [say('count.rule', { rules: directionOf(house) })]);
    default:
      return [];
  }
}

export function likelyMistake({ id, facts }: Mark): LikelyMistake | null {
  if (id !== 'wrong-call' || !Array.isArray(facts.faces)) return null;
  const onlyFours = facts.call === BY_FOURS[timesShown(facts.faces.map(Number), 4)];
  return onlyFours ? { key: 'boBing.likely.onlyFours', revealing: false } : null;
}
