import type { SkillUse } from '../../../engine/course';
import type { Advice } from '../../../engine/game';
import type { DutyKind, MarkKind } from '../../../engine/judge';
import type { Mark } from '../../../engine/mark';
import type { Facts } from '../../../engine/phrase';
import { MISREAD_STACK, READ_STACK } from '../../../engine/stack-reading';
import { DUTIES, MARKS, type DutyId, type MarkId } from '../procedure/phases';
import type { Scenario } from '../procedure/scenario';
import { listedSkill, sideBetNamed } from '../procedure/side-bets';
import { parseCard } from '../rules/cards';
import { highest, lowest, sizeOf } from '../rules/rank-set';
import { shapeOf } from '../rules/shape';
import { isPushReason } from '../rules/variants';
import { FAMILIES } from './rule-families';
import { formatCell } from './two-pair-hands';

const MARK_KINDS: Readonly<Record<string, MarkKind>> = MARKS;
const DUTY_KINDS: Readonly<Record<string, DutyKind>> = DUTIES;

type SkillByFacts = (facts: Facts) => SkillUse | string | null;

/** A two-pair hand's detail is its cell of the grid. */
function houseWay({ rule, dueHigh, dueLow }: Facts): SkillUse | null {
  if (!FAMILIES.some(([, rules]) => rules.some((known) => known === rule))) return null;
  const { pairs, trips, quads } = shapeOf([dueHigh, dueLow].flat().map((code) => parseCard(String(code))));
  const twoPair = sizeOf(pairs) === 2 && !trips && !quads;
  return {
    skill: `rule:${String(rule)}`,
    ...(twoPair && { detail: formatCell({ higher: highest(pairs), lower: lowest(pairs) }) }),
  };
}

function count({ from }: Facts): string {
  return from === 'banker' ? 'bank-count' : 'count';
}

function comparison({ reason }: Facts): string {
  if (reason === 'foul' || reason === 'four-three') return 'foul';
  if (isPushReason(reason)) return 'push-hand';
  if (reason === 'fold') return 'fold';
  return String(reason).includes('copy') ? 'copy' : 'result';
}

/** The duties whose skill depends on the facts. Any other has the skill that its phase names. */
const BY_DUTY: Readonly<Record<string, SkillByFacts>> = {
  'deliver-first': count,
  set: houseWay,
  settle: (facts) => (facts.due === 'pay' && Number(facts.commission) > 0 ? 'commission' : comparison(facts)),
  'settle-free': comparison,
} satisfies Partial<Record<DutyId, SkillByFacts>>;

function wrongResult(facts: Facts): string {
  const side = sideBetNamed(facts.wager);
  if (side) return side;
  if (facts.case === 'rack' || facts.case === 'pool') return 'pooling';
  return facts.reason === undefined ? 'showdown' : comparison(facts);
}

function wrongPay(facts: Facts): string {
  const side = sideBetNamed(facts.case);
  if (side) return side;
  if (facts.case === 'even') return 'result';
  return String(facts.case).startsWith('net') ? 'bank-net' : 'commission';
}

const BY_SOURCE: Readonly<Record<string, string>> = { machine: 'machine', generator: 'generator', card: 'stacks' };

/** The same for marks. */
const BY_MARK: Readonly<Record<string, SkillByFacts>> = {
  'call-missed': (facts) => BY_SOURCE[String(facts.case)] ?? 'cup',
  'wrong-total': (facts) => BY_SOURCE[String(facts.case)] ?? 'dice',
  'wrong-seat': count,
  'house-way': houseWay,
  'wrong-result': wrongResult,
  'wrong-pay': wrongPay,
} satisfies Partial<Record<MarkId, SkillByFacts>>;

function apply(rule: SkillByFacts | string | null | undefined, facts: Facts = {}): SkillUse | null {
  const use = typeof rule === 'function' ? rule(facts) : rule;
  return typeof use === 'string' ? { skill: use } : (use ?? null);
}

/** With real chips, the dealer reads the bet and counts out its pay, which is a skill of its own. */
function inChips(use: SkillUse | null, isPay: boolean, scenario: Scenario | undefined): SkillUse | null {
  if (!scenario?.chips) return use;
  if (use?.skill === 'commission') return { skill: 'chip-commission' };
  return use?.skill === 'result' && isPay ? { skill: 'size-in' } : use;
}

export function usedAt({ id, facts }: Advice, scenario?: Scenario): SkillUse | null {
  if (id === READ_STACK) return { skill: READ_STACK };
  if (id === 'commission' && scenario?.chips) return { skill: 'chip-commission' };
  const use = apply(listedSkill(facts) ?? BY_DUTY[id] ?? DUTY_KINDS[id]?.skill, facts);
  return inChips(use, facts?.due === 'pay', scenario);
}

export function missedIn({ id, facts }: Mark, scenario?: Scenario): SkillUse | null {
  if (id === MISREAD_STACK) return { skill: READ_STACK };
  const use = apply(listedSkill(facts) ?? BY_MARK[id] ?? MARK_KINDS[id]?.skill, facts);
  return inChips(use, id === 'wrong-pay', scenario);
}
