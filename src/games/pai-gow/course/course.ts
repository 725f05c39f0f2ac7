import type { Course, Drill } from '../../../engine/course';
import type { House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import type { RuleId } from '../rules/house-way';
import { LESSONS } from './lessons';
import { FAMILIES } from './rule-families';
import { missedIn, usedAt } from './skill-use';
import { SKILLS } from './skills';

/** The rules that border on each other, and so are most often confused. */
const CONFUSED: readonly RuleId[] = ['two-pair-split', 'two-pair-keep', 'two-pair-made', 'pair-made', 'pair-over-made'];
const RULES = [...FAMILIES.flatMap(([, rules]) => rules), ...CONFUSED, ...CONFUSED];

const DRILLS: readonly Drill[] = [
  { id: 'count', skills: ['count', 'bank-count'], par: 4000 },
  { id: 'dice', skills: ['dice'], par: 4000 },
  { id: 'house-way', skills: RULES.map((rule) => `rule:${rule}`), par: 8000 },
  { id: 'results', skills: ['result', 'result', 'copy', 'foul'], par: 6000 },
  { id: 'commission', skills: ['commission'], par: 10_000 },
  { id: 'bank-net', skills: ['bank-net'], par: 12_000 },
  { id: 'fortune', skills: ['fortune'], par: 10_000 },
];

export const course: Course<House, Scenario> = { skills: SKILLS, lessons: LESSONS, drills: DRILLS, usedAt, missedIn };
