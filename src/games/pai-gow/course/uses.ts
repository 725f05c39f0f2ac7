import type { SkillUse } from '../../../engine/course';
import type { Advice } from '../../../engine/game';
import type { Mark } from '../../../engine/mark';
import type { Facts } from '../../../engine/phrase';
import type { DutyId } from '../procedure/duties';
import type { MarkId } from '../procedure/marks';
import { parseCard } from '../rules/cards';
import { highest, lowest, sizeOf } from '../rules/rank-set';
import { shapeOf } from '../rules/shape';
import { FAMILIES } from './rule-families';
import { formatCell } from './two-pair-hands';

type Rule = string | null | ((facts: Facts) => SkillUse | string | null);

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
  if (reason === 'face-up' || reason === 'queen-high') return 'push-hand';
  if (reason === 'fold') return 'fold';
  return String(reason).includes('copy') ? 'copy' : 'result';
}

const BY_DUTY: Readonly<Partial<Record<DutyId, Rule>>> = {
  limits: 'limits',
  shuffle: 'shuffle',
  deal: 'stacks',
  'count-stub': 'stub',
  head: 'head-tail',
  shake: 'cup',
  'read-dice': 'dice',
  'deliver-first': count,
  'deliver-next': 'delivery',
  'cup-away': 'clearing',
  'dead-hands': 'clearing',
  load: 'machine',
  set: houseWay,
  'open-seat': 'showdown',
  settle: (facts) => (facts.due === 'pay' && Number(facts.commission) > 0 ? 'commission' : comparison(facts)),
  'settle-free': comparison,
  request: 'bank-request',
  'hand-cup': 'bank-cup',
  'open-banker': 'bank-hand',
  'banker-early': 'bank-hand',
  'settle-banked': 'pooling',
  'bank-commission': 'bank-net',
  'late-bet': 'late-bet',
  'take-fold': 'fold',
  help: 'help',
  tampered: 'tampering',
  exposed: 'exposed',
  'machine-fault': 'machine-fault',
  fortune: 'fortune',
  'envy-button': 'envy',
  envy: 'envy',
  dragon: 'dragon',
};

function wrongResult(facts: Facts): string {
  if (facts.wager === 'fortune' || facts.wager === 'envy') return facts.wager;
  if (facts.case === 'rack' || facts.case === 'pool') return 'pooling';
  return facts.reason === undefined ? 'showdown' : comparison(facts);
}

function wrongPay(facts: Facts): string {
  if (facts.case === 'noEnvy' || facts.case === 'envy') return 'envy';
  if (facts.case === 'fortune') return 'fortune';
  if (facts.case === 'even') return 'result';
  return String(facts.case).startsWith('net') ? 'bank-net' : 'commission';
}

const BY_MARK: Readonly<Record<MarkId, Rule>> = {
  'bets-not-down': 'limits',
  'bet-outside-limits': 'limits',
  'shuffle-order': 'shuffle',
  'deal-direction': 'stacks',
  misdeal: 'stacks',
  'stub-not-shown': 'stub',
  'stub-ignored': 'stub',
  'stub-early': 'machine',
  'head-tail': 'head-tail',
  'too-few-shakes': 'cup',
  'too-many-shakes': 'cup',
  'call-missed': (facts) => (facts.case === 'machine' ? 'machine' : 'cup'),
  'bad-throw-read': 'dice',
  'good-throw-voided': 'dice',
  'wrong-total': (facts) => (facts.case === 'machine' ? 'machine' : 'dice'),
  'wrong-seat': count,
  'delivery-order': 'delivery',
  'late-bet': 'late-bet',
  'cup-closed-early': 'clearing',
  'cup-not-away': 'clearing',
  'dead-hand': 'clearing',
  'opened-early': 'showdown',
  'house-way': houseWay,
  'settle-order': 'showdown',
  'wrong-result': wrongResult,
  'wrong-pay': wrongPay,
  'bank-request': 'bank-request',
  'bank-allowed': 'bank-request',
  'house-bet': 'bank-request',
  'cup-handover': 'bank-cup',
  'lid-reach': 'bank-cup',
  'banker-early': 'bank-hand',
  'banker-first': 'bank-hand',
  'banker-foul': 'bank-hand',
  'bank-hand-left': 'bank-hand',
  'dice-tampered': 'tampering',
  'exposed-card': 'exposed',
  'machine-fault': 'machine-fault',
  'help-ignored': 'help',
  fold: 'fold',
  'envy-button': 'envy',
  'dragon-hand': 'dragon',
  'needless-call': null,
};

function apply(rule: Rule | undefined, facts: Facts = {}): SkillUse | null {
  const use = typeof rule === 'function' ? rule(facts) : rule;
  return typeof use === 'string' ? { skill: use } : (use ?? null);
}

export function usedAt(advice: Advice): SkillUse | null {
  return apply(BY_DUTY[advice.id as DutyId], advice.facts);
}

export function missedIn(mark: Mark): SkillUse | null {
  return apply(BY_MARK[mark.id as MarkId], mark.facts);
}
