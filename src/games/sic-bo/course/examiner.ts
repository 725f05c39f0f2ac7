import { skillMissedIn } from '../../../engine/course';
import type { Blueprint, BuiltInExam, Examiner, ExamItem } from '../../../engine/exam';
import { distributeIncidents, fairRound, paperWithChips, quickItems, roundKindsOf } from '../../../engine/paper';
import type { House } from '../procedure/house';
import { MARKS, sicBo } from '../procedure/phases';
import { INCIDENTS, type Incident, type Scenario } from '../procedure/scenario';
import type { SicBoState } from '../procedure/state';
import { spotsOf } from '../rules/bets';
import { PARITY_KINDS, spotOf, wins } from '../rules/spots';
import { checklist } from './checklist';
import { course } from './course';
import { rubric } from './rubric';

const PAYOUTS = course.skills.map(({ id }) => id).filter((id) => id.startsWith('pay:'));

function winnersIn({ plan }: SicBoState): number {
  const faces = plan.throws.at(-1)?.faces ?? [];
  return plan.bets.filter(({ spot }) => wins(spotOf(spot), faces)).length;
}

/** Six bets, three of them to pay. */
function isFair(state: SicBoState): boolean {
  return state.plan.bets.length === 6 && winnersIn(state) === 3;
}

/** The most that can be asked of a layout that is too small for a fair round. */
function takesAndPays(state: SicBoState): boolean {
  return winnersIn(state) > 0 && winnersIn(state) < state.plan.bets.length;
}

/** A round has only one void throw, and `void-request` needs that one. */
function suits(incident: Incident, _kind: string, already: readonly Incident[]): boolean {
  const voids: readonly Incident[] = ['bad-throw', 'void-request'];
  return !voids.includes(incident) || !already.some((each) => voids.includes(each));
}

function setPaper(blueprint: Blueprint, house: House, seed: string): ExamItem<Scenario>[] {
  const kinds = roundKindsOf(blueprint, ['round'], seed);
  const shares = distributeIncidents(
    INCIDENTS.filter((incident) => blueprint.incidents.includes(incident)),
    kinds,
    seed,
    suits,
  );
  const rounds = kinds.map((kind, i) => {
    const scenario: Scenario = { extent: 'full', events: 'quiet', incidents: shares[i] ?? [] };
    const item = { kind, seed: `${seed}/round/${i}`, scenario };
    const fair = fairRound(sicBo, house, item, isFair);
    return fair === item && house.bets ? fairRound(sicBo, house, item, takesAndPays) : fair;
  });
  const quick = (kind: string, topics: readonly string[]): ExamItem<Scenario>[] =>
    quickItems(sicBo, course, house, { kind, count: blueprint.counts[kind] ?? 0, topics }, seed);
  return paperWithChips(blueprint, [
    ...rounds,
    ...quick('winners', ['winners']),
    ...quick('payouts', blueprint.topics),
  ]);
}

const USUAL = {
  topics: PAYOUTS.filter((topic) => !PARITY_KINDS.some((kind) => topic === `pay:${kind}`)),
  grading: 'competence',
  passMark: 90,
  failOn: [],
  validMonths: 12,
} as const;

const BUILT_IN: Readonly<Record<BuiltInExam, Blueprint>> = {
  audition: {
    ...USUAL,
    counts: { round: 4, winners: 4, payouts: 11 },
    incidents: ['unpaid-winner', 'over-limit', 'late-bet', 'void-request', 'triple'],
    minutes: 20,
  },
  recertification: {
    ...USUAL,
    counts: { round: 2, winners: 2, payouts: 5 },
    incidents: ['late-bet', 'bad-throw', 'triple'],
    minutes: 10,
  },
};

/** A house with its own choice of bets is examined on just those, and an audition has a payout for each. */
function builtIn(name: BuiltInExam, house: House): Blueprint {
  const usual = BUILT_IN[name];
  if (!house.bets) return usual;
  const topics = PAYOUTS.filter((topic) => spotsOf(house).some(({ kind }) => topic === `pay:${kind}`));
  const payouts = Math.max(usual.counts.payouts ?? 0, name === 'audition' ? topics.length : 0);
  return { ...usual, topics, counts: { ...usual.counts, payouts } };
}

export const examiner: Examiner<House, Scenario> = {
  kinds: [
    { id: 'round', quick: false, seconds: 150, paysBets: true },
    { id: 'winners', quick: true, seconds: 35 },
    { id: 'payouts', quick: true, seconds: 20, paysBets: true },
  ],
  incidents: INCIDENTS,
  topics: PAYOUTS,
  marks: MARKS,
  rubric,
  training: { bets: ['take', 'pay'] },
  checklist,
  skillFor: (mark) => skillMissedIn(course, mark),
  builtIn,
  generateItems: setPaper,
};
