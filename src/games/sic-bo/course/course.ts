import { CHIP_IDEAS } from '../../../engine/chip-ideas';
import {
  lessonOf,
  oneOf,
  withRealChips,
  type Course,
  type MakeExercise,
  type Skill,
  type SkillUse,
} from '../../../engine/course';
import type { Span } from '../../../engine/excerpt';
import type { DutyKind, MarkKind } from '../../../engine/judge';
import type { Facts } from '../../../engine/phrase';
import { pick } from '../../../engine/random';
import { MISREAD_STACK, READ_STACK, readStack, type Colours } from '../../../engine/stack-reading';
import type { TimedStep } from '../../../engine/timing';
import type { House } from '../procedure/house';
import { DUTIES, MARKS, type DutyId } from '../procedure/phases';
import type { Incident, Scenario } from '../procedure/scenario';
import { betsOf, offers, spotsOf } from '../rules/bets';
import { lineOf } from '../rules/pay-table';
import { KINDS, spotOf, type SpotKind } from '../rules/spots';
import { comparePayLines, fractionLines, type PayLine } from './compare-houses';
import * as ideas from './ideas';

type Make = MakeExercise<House, Scenario>;

function exercise(span: Span<DutyId>, incidents: Incident[] = [], more: Partial<Scenario> = {}): Make {
  return () => ({ span, scenario: { extent: 'full', events: 'quiet', incidents, ...more } });
}

const BETTING: readonly DutyId[] = ['wait-for-bets', 'over-limit', 'bell', 'late-bet', 'call-opening', 'lift-lid'];
const shake = exercise({ from: 'cover', through: ['clasps', 'press', 'open-betting', 'sign-lights'] });
const unpaid = exercise({ from: 'pay-old', through: ['cover'] }, ['unpaid-winner']);
const betting = (...incidents: Incident[]): Make => exercise({ from: 'wait-for-bets', through: BETTING }, incidents);
const result = (...incidents: Incident[]): Make => exercise({ from: 'read-dice', through: ['key'] }, incidents);
const request = exercise({ from: 'request' }, ['void-request']);
const point = (...incidents: Incident[]): Make => exercise({ from: 'point' }, incidents, { extent: 'point' });
const losers = (...incidents: Incident[]): Make => exercise({ from: 'take' }, incidents);
const whole = exercise({ from: 'cover', through: 'end' });
const payout =
  (winner: SpotKind): Make =>
  (house, random) =>
    spotsOf(house).some(({ kind }) => kind === winner)
      ? exercise({ from: 'pay' }, [], { winner })(house, random)
      : null;

/** A house with its own choice of bets may lack those that a lesson names. It then gets one that it has. */
const payoutOrOther =
  (winner: SpotKind): Make =>
  (house, random) =>
    payout(winner)(house, random) ?? (house.bets ? payout(pick(random, spotsOf(house)).kind)(house, random) : null);
const readColours = (...colours: Colours[]): Make => readStack({ extent: 'full', events: 'quiet' }, ...colours);
const chipPayout = (winner: SpotKind): Make => withRealChips(payoutOrOther(winner));
const payoutOn = ({ line, spot }: PayLine): Make => exercise({ from: 'pay' }, [], { winner: spot.kind, line });
const fraction: Make = (house, random) => {
  const lines = fractionLines(house);
  return lines.length > 0 ? payoutOn(pick(random, lines))(house, random) : null;
};

/** Spots that share a line of the pay table, such as Small and Big, are one skill. */
const SAME_AS: Partial<Record<string, SpotKind>> = {
  big: 'small',
  even: 'odd',
  'all-even': 'all-odd',
  'two-even': 'two-odd',
};
const PAYS = KINDS.filter((kind) => !SAME_AS[kind]);

function skill(id: string, lesson: string, exercise: Make, practice?: Record<string, string>): Skill<House, Scenario> {
  return { id, name: { key: `sicBo.skill.${id.replace(':', '-')}` }, lesson, exercise, ...(practice && { practice }) };
}

const SKILLS = [
  skill('winners', 'layout', oneOf(point(), point(), point(), point('triple'))),
  skill('shake', 'shake', oneOf(shake, shake, unpaid), { incidents: 'unpaid-winner' }),
  skill('betting', 'betting', oneOf(betting(), betting('over-limit'), betting('late-bet')), {
    incidents: 'over-limit,late-bet',
  }),
  skill('result', 'result', oneOf(result(), result(), result('triple'), result('bad-throw')), {
    incidents: 'bad-throw',
  }),
  skill('void', 'result', request, { incidents: 'void-request' }),
  skill('losers', 'losers', oneOf(losers(), losers('triple')), { incidents: 'triple' }),
  ...PAYS.map((kind) => skill(`pay:${kind}`, 'payouts', payout(kind), { winner: kind })),
  skill(READ_STACK, 'real-chips', readColours(1, 2, 2, 3)),
];

const lesson = lessonOf<House, Scenario>;

const LESSONS = [
  lesson(
    'layout',
    'layout',
    [ideas.game, ideas.sizes, ideas.numbers, point(), ideas.parity, ideas.macau, point('triple')],
    [point(), point()],
  ),
  lesson('round', 'shake', [ideas.cover, ideas.lines('shake', 'open'), shake, unpaid], [shake]),
  lesson(
    'round',
    'betting',
    [ideas.bell, betting(), ideas.lines('limits'), betting('over-limit'), betting('late-bet')],
    [betting('over-limit', 'late-bet')],
  ),
  lesson(
    'round',
    'result',
    [
      ideas.lines('result'),
      result(),
      result('triple'),
      ideas.lines('read'),
      result('bad-throw'),
      ideas.lines('afterVoid'),
      request,
    ],
    [result(), result('bad-throw'), request],
  ),
  lesson('money', 'losers', [ideas.lines('take'), losers(), ideas.triple, losers('triple')], [losers()]),
  lesson(
    'money',
    'payouts',
    [ideas.odds, ideas.fraction, ideas.pay, ...(['big', 'single', 'two', 'total'] as const).map(payoutOrOther)],
    [
      ...(['double', 'any-triple', 'single'] as const).map(payoutOrOther),
      ...(['pair-single', 'all-odd', 'two-odd'] as const).map(payout),
    ],
  ),
  lesson('money', 'fractions', [ideas.fraction, fraction], [fraction, fraction]),
  lesson('money', 'whole-round', [ideas.note('whole'), whole], [whole]),
  {
    ...lesson(
      'money',
      'real-chips',
      [
        CHIP_IDEAS.colours,
        CHIP_IDEAS.oneColour,
        CHIP_IDEAS.mixed,
        readColours(2),
        CHIP_IDEAS.sizeIn,
        CHIP_IDEAS.fromRack,
        chipPayout('big'),
        CHIP_IDEAS.prove,
        chipPayout('two'),
        CHIP_IDEAS.glance,
      ],
      [readColours(2), chipPayout('single'), chipPayout('total')],
    ),
    weans: true,
  } as const,
];

const MARK_KINDS: Readonly<Record<string, MarkKind>> = MARKS;
const DUTY_KINDS: Readonly<Record<string, DutyKind>> = DUTIES;

/** A pay's detail is its line of the pay table, since each total has odds of its own. */
function use(skillId: string | null | undefined, { kind, spot }: Facts = {}): SkillUse | null {
  if (!skillId) return null;
  if (skillId !== 'pay') return { skill: skillId };
  return { skill: `pay:${SAME_AS[String(kind)] ?? String(kind)}`, detail: lineOf(spotOf(String(spot))) };
}

/** Exercises in what a dealer who moves between two houses has to do differently. They are dealt in `to`. */
export function differences(from: House, to: House): Make[] {
  const lines = comparePayLines(from, to).filter(({ spot }) => offers(to, spot));
  return [
    ...(from.shaker !== to.shaker || from.sign !== to.sign ? [shake] : []),
    ...(from.voidRule !== to.voidRule ? [request] : []),
    ...(betsOf(from).join() !== betsOf(to).join() ? [point()] : []),
    ...(lines.some(({ limit }) => limit) ? [betting('over-limit')] : []),
    ...lines.filter(({ odds }) => odds).map(payoutOn),
  ];
}

const WINNERS = { id: 'winners', skills: ['winners'], par: 15_000 };
const PAYOUT = { id: 'payout', skills: PAYS.map((kind) => `pay:${kind}`), par: 10_000, pays: true } as const;
const READING = { id: READ_STACK, skills: [READ_STACK], par: 5000 };

function timed(id: string, aim: number): TimedStep {
  return { id, name: `sicBo.skill.${id}`, skills: [id], aim };
}

const TIMED_STEPS: readonly TimedStep[] = [
  timed('shake', 6000),
  timed('betting', 4000),
  timed('result', 5000),
  timed('winners', WINNERS.par),
  timed('losers', 15_000),
  { id: 'payout', name: 'sicBo.step.pay', skills: PAYOUT.skills, aim: PAYOUT.par },
  timed(READ_STACK, READING.par),
];

export const course: Course<House, Scenario> = {
  skills: SKILLS,
  lessons: LESSONS,
  drills: [WINNERS, PAYOUT, READING],
  timing: { steps: () => [...TIMED_STEPS], roundMinutes: 4, mockMinutes: 25 },
  usedAt: (advice) => use(advice.id === READ_STACK ? READ_STACK : DUTY_KINDS[advice.id]?.skill, advice.facts),
  missedIn: (mark) => use(mark.id === MISREAD_STACK ? READ_STACK : MARK_KINDS[mark.id]?.skill, mark.facts),
};
