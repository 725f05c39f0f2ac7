import {
  defineCriterion,
  type Criterion,
  type MissedOpportunity,
  type Opportunity,
  type Rubric,
} from '../../../engine/exam';
import type { Advice } from '../../../engine/game';
import type { Mark } from '../../../engine/mark';
import { withChipsOf } from '../../../engine/paper';
import { ANY_SITUATION } from '../../../engine/rubric';
import type { House } from '../procedure/house';
import { DUTIES, MARKS, type DutyId } from '../procedure/phases';
import { INCIDENTS, type Scenario } from '../procedure/scenario';
import type { SicBoState } from '../procedure/state';
import { spotsOf } from '../rules/bets';
import { lineOf, oddsOn } from '../rules/pay-table';
import { beatenByTriple, spotOf, wins } from '../rules/spots';

type Competence = 'shake' | 'betting' | 'result' | 'winners' | 'money' | 'incidents';

const of = defineCriterion<House, Competence, DutyId>;

const SHAKE: readonly DutyId[] = ['cover', 'clasps', 'press', 'sign-lights', 'open-betting'];
const BETTING: readonly DutyId[] = ['wait-for-bets', 'bell', 'call-opening', 'lift-lid'];

/** The ids are stored in results: never rename one. */
const CRITERIA = {
  cover: of('shake', SHAKE),
  shake: of('shake', SHAKE),
  open: of('betting', SHAKE),
  bell: of('betting', BETTING),
  announce: of('result', ['lift-lid', 'read-dice']),
  key: of('result', ['read-dice', 'key']),
  'bad-throw': of('result', ['lift-lid', 'read-dice']),
  winners: of('winners', ['point']),
  take: of('winners', ['take']),
  pay: of('money', ['pay']),
  'unpaid-winner': of('incidents', ['pay-old']),
  'over-limit': of('incidents', [...BETTING, 'over-limit']),
  'late-bet': of('incidents', [...BETTING, 'late-bet']),
  'void-request': of('incidents', ['request']),
} satisfies Record<string, Criterion<House>>;
type CriterionId = keyof typeof CRITERIA;

/** The phases name the criteria of their marks and duties. A name that is not a criterion is a type error here. */
const MARK_KINDS: Readonly<Record<string, { readonly criterion: CriterionId | null }>> = MARKS;
const DUTY_KINDS: Readonly<Record<string, { readonly step: string; readonly criterion?: CriterionId }>> = DUTIES;

/** Each bet that is still to be taken, or to be paid. They may be settled in any order. */
function atBets({ bets, dome, house }: SicBoState, criterion: 'take' | 'pay'): Opportunity[] {
  const { faces } = dome.dice;
  return bets
    .filter(({ paid, spot }) => paid === 0 && wins(spotOf(spot), faces) === (criterion === 'pay'))
    .map(({ spot: key }) => {
      const spot = spotOf(key);
      const lost = beatenByTriple(spot, faces) ? 'triple' : `lost:${spot.kind}`;
      const { pays, to } = oddsOn(house.pays, spot, faces);
      const won = `won:${spot.kind} line:${lineOf(spot)} ${to === 1 ? pays : `${pays}/${to}`}`;
      return { criterion, key, situation: criterion === 'pay' ? won : lost };
    });
}

/** A situation is a list of traits. A second look requests any incident or winning bet that a trait names. */
function opportunitiesAt(state: SicBoState, { id, facts = {} }: Advice): Opportunity[] {
  const { dome } = state;
  const one = (criterion: CriterionId, situation: string): Opportunity => ({
    criterion,
    key: String(dome.throws),
    situation,
  });
  const again = dome.throws > 0 ? 'bad-throw' : 'usual';
  const dice = new Set(dome.dice.faces).size === 1 ? 'triple' : 'usual';
  switch (id as DutyId) {
    case 'cover':
      return [one('cover', again), one('shake', again), one('open', again)];
    case 'wait-for-bets':
    case 'bell':
      return [one('bell', again)];
    case 'read-dice':
      return facts.case === 'bad'
        ? [one('bad-throw', `bad-throw ${dome.dice.lie}`)]
        : [one('announce', dice), one('key', dice)];
    case 'point':
      return [one('winners', dice)];
    case 'take':
      return atBets(state, 'take');
    case 'pay':
      return atBets(state, 'pay');
    case 'pay-old':
      return [one('unpaid-winner', 'unpaid-winner')];
    case 'over-limit':
    case 'late-bet':
      return [one(id as CriterionId, id)];
    case 'request':
      return [one('void-request', `void-request ${String(facts.case)}`)];
    default: {
      const criterion = DUTY_KINDS[id]?.criterion;
      return criterion ? [one(criterion, 'usual')] : [];
    }
  }
}

function missedBy({ id, facts }: Mark, before: SicBoState): MissedOpportunity | null {
  const criterion = MARK_KINDS[id]?.criterion ?? null;
  if (criterion !== 'pay' && criterion !== 'take') return criterion && { criterion };
  return before.dome.throw === 'old' ? { criterion: 'unpaid-winner' } : { criterion, key: String(facts.spot) };
}

function scenarioFor(situation: string, origin: Scenario, house: House): Scenario {
  if (situation === ANY_SITUATION) return origin;
  const traits = situation.split(' ');
  const won = spotsOf(house).find(
    (spot) => traits.includes(`won:${spot.kind}`) && traits.includes(`line:${lineOf(spot)}`),
  );
  const incidents = INCIDENTS.filter((incident) => traits.includes(incident));
  const winner = won && { winner: won.kind, line: lineOf(won) };
  return withChipsOf<Scenario>(origin, { extent: origin.extent, events: 'quiet', incidents, ...winner });
}

export const rubric: Rubric<House, Scenario, SicBoState> = {
  criteria: CRITERIA,
  opportunitiesAt,
  missedBy,
  scenarioFor,
};
