import type { Course, Drill } from '../../../engine/course';
import { READ_STACK } from '../../../engine/stack-reading';
import type { TimedStep } from '../../../engine/timing';
import type { House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import type { RuleId } from '../rules/house-way';
import { LESSONS } from './lessons';
import { FAMILIES } from './rule-families';
import { SIDE_BET_DRILLS } from './side-bet-skills';
import { missedIn, usedAt } from './skill-use';
import { SKILLS } from './skills';

/** The rules that border on each other, and so are most often confused. */
const CONFUSED: readonly RuleId[] = ['two-pair-split', 'two-pair-keep', 'two-pair-made', 'pair-made', 'pair-over-made'];
const RULES = [...FAMILIES.flatMap(([, rules]) => rules), ...CONFUSED, ...CONFUSED];

const DRILLS: readonly Drill[] = [
  { id: 'count', skills: ['count', 'bank-count'], par: 4000 },
  { id: 'dice', skills: ['dice'], par: 4000 },
  { id: 'house-way', skills: RULES.map((rule) => `rule:${rule}`), par: 8000 },
  { id: 'results', skills: ['result', 'result', 'copy', 'foul'], par: 6000, pays: true },
  { id: 'commission', skills: ['commission'], par: 10_000, pays: true },
  { id: 'bank-net', skills: ['bank-net'], par: 12_000, pays: true },
  { id: 'fortune', skills: ['fortune'], par: 10_000, pays: true },
  ...SIDE_BET_DRILLS.map((drill): Drill => ({ ...drill, pays: true })),
  { id: READ_STACK, skills: [READ_STACK], par: 5000 },
  { id: 'chip-commission', skills: ['chip-commission'], par: 14_000 },
];

const SHUFFLE_MOVE_MS = 2500;

function step(id: string, aim: number): TimedStep {
  return { id, name: `paiGow.skill.${id}`, skills: [id], aim };
}

/** A step that has a drill shares the drill's aim. */
function drilledStep(drill: string, name: string): TimedStep[] {
  return DRILLS.filter(({ id }) => id === drill).map(({ id, skills, par }) => ({ id, name, skills, aim: par }));
}

function steps({ shuffle, cut, shoe, cardByCard }: House): TimedStep[] {
  return [
    step('shuffle', (shuffle.length + Number(cut !== 'none') + Number(shoe === true)) * SHUFFLE_MOVE_MS),
    step('stacks', 20_000),
    step('stub', 4000),
    step('head-tail', 3000),
    step('cup', 5000),
    ...drilledStep('dice', 'paiGow.skill.dice'),
    step('generator', 3000),
    step('machine', 4000),
    ...drilledStep('count', 'paiGow.skill.count'),
    step('delivery', cardByCard ? 35_000 : 12_000),
    step('clearing', 8000),
    ...drilledStep('house-way', 'paiGow.drill.house-way.title'),
    step('bank-hand', 4000),
    step('showdown', 3000),
    ...drilledStep('results', 'paiGow.skill.result'),
    ...drilledStep('commission', 'paiGow.skill.commission'),
    step('pooling', 8000),
    ...drilledStep('fortune', 'paiGow.skill.fortune'),
    ...SIDE_BET_DRILLS.flatMap(({ id }) => drilledStep(id, `paiGow.skill.${id}`)),
    ...drilledStep('bank-net', 'paiGow.skill.bank-net'),
    ...drilledStep(READ_STACK, 'paiGow.skill.read-stack'),
    step('restack', 4000),
    step('size-in', 8000),
    ...drilledStep('chip-commission', 'paiGow.skill.chip-commission'),
  ];
}

export const course: Course<House, Scenario> = {
  skills: SKILLS,
  lessons: LESSONS,
  drills: DRILLS,
  timing: { steps, roundMinutes: 5, mockMinutes: 30 },
  usedAt,
  missedIn,
};
