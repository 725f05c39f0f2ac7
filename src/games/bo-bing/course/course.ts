import { lessonOf, oneOf, type Course, type MakeExercise, type Skill, type SkillUse } from '../../../engine/course';
import type { Span } from '../../../engine/excerpt';
import type { DutyKind, MarkKind } from '../../../engine/judge';
import type { Facts } from '../../../engine/phrase';
import type { TimedStep } from '../../../engine/timing';
import { HOUSES, isTournament, type House } from '../procedure/house';
import { DUTIES, MARKS, type DutyId } from '../procedure/phases';
import type { Incident, Scenario } from '../procedure/scenario';
import { NAMES, type Name } from '../rules/throws';
import { compareHouses } from './compare-houses';
import type { LineId } from './describe';
import * as ideas from './ideas';

type Make = MakeExercise<House, Scenario>;

function makeExercise(span: Span<DutyId>, incidents: Incident[] = [], more: Partial<Scenario> = {}): Make {
  return () => ({ span, scenario: { extent: 'short', events: 'quiet', incidents, ...more } });
}

/** The tournament's rules are taught whichever game the learner has chosen. */
const inTournament =
  (make: Make): Make =>
  (house, random) => {
    const exercise = make(house, random);
    return exercise && { ...exercise, house: HOUSES.tournament };
  };

const name = (firstThrow: Name): Make => makeExercise({ from: 'call-throw' }, [], { extent: 'full', firstThrow });
const win = (firstThrow: Name): Make =>
  makeExercise({ from: 'call-throw', through: ['award', 'crown'] }, [], { extent: 'full', firstThrow });
const extra = makeExercise({ from: 'call-throw', through: ['award', 'crown'] }, ['extra-prize'], { extent: 'full' });
const opening = makeExercise({ from: 'open', through: ['count'] }, [], { extent: 'full' });
const nextPlayer = makeExercise({ from: 'pass' });
const skip: Make = (house, random) =>
  isTournament(house) || house.skipAfterOut
    ? makeExercise({ from: 'pass', where: { skips: [true] } }, ['die-out'], { extent: 'full' })(house, random)
    : nextPlayer(house, random);
const challenge = makeExercise({ from: 'challenge' }, ['challenge']);
const second = makeExercise({ from: 'challenge' }, ['second-throw']);
const dieOut = makeExercise({ from: 'call-throw' }, ['die-out']);
const missed = inTournament(makeExercise({ from: 'call-throw' }, ['turn-missed']));
const forfeit = inTournament(makeExercise({ from: 'call-throw', through: ['forfeit', 'crown'] }, ['forfeit']));
const ending = makeExercise({ from: 'pass', through: 'end' });
const THROW_OFF: readonly DutyId[] = ['throw-off-pass', 'throw-off-crown', 'throw-off-prize', 'end'];
const throwOff = (incident: Incident): Make =>
  inTournament(makeExercise({ from: 'throw-off', through: THROW_OFF }, [incident]));
const afterwards = inTournament(makeExercise({ from: 'gift', through: 'end' }));

function skill(id: string, lesson: string, exercise: Make, incidents?: string): Skill<House, Scenario> {
  return {
    id,
    name: { key: `boBing.skill.${id.replace(':', '-')}` },
    lesson,
    exercise,
    ...(incidents && { practice: { incidents } }),
  };
}

const SKILLS = [
  ...NAMES.map((each) => skill(`name:${each}`, 'throws', name(each))),
  skill('prizes', 'prizes', oneOf(win('sijin'), win('sanhong'), extra, extra), 'extra-prize'),
  skill('start', 'start', opening),
  skill('turns', 'start', oneOf(nextPlayer, skip)),
  skill('zhuangyuan', 'zhuangyuan', oneOf(challenge, challenge, challenge, second), 'challenge,second-throw'),
  skill('die-out', 'empty-turns', dieOut, 'die-out'),
  skill('forfeit', 'empty-turns', oneOf(missed, forfeit)),
  skill('ending', 'ending', ending),
  skill('throw-off', 'throw-off', oneOf(throwOff('no-zhuangyuan'), throwOff('time-up'))),
];

const lesson = lessonOf<House, Scenario>;
const { lines, tournamentLines } = ideas;

const LESSONS = [
  lesson(
    'throws',
    'throws',
    [ideas.fours, ideas.others, ideas.call, ...NAMES.toReversed().map(name)],
    (['sijin', 'erju', 'zhuangyuan', 'duitang'] as const).map(name),
  ),
  lesson(
    'throws',
    'prizes',
    [lines('prizes'), win('yixiu'), win('sanhong'), lines('extras'), extra],
    [win('sijin'), extra],
  ),
  lesson(
    'throws',
    'zhuangyuan',
    [lines('held'), win('zhuangyuan'), ideas.grades, ideas.ties, challenge, challenge, lines('second'), second],
    [challenge, second, challenge],
  ),
  lesson('game', 'start', [lines('start'), opening, lines('order'), nextPlayer], [opening, skip]),
  lesson('game', 'ending', [lines('end'), ending], [ending]),
  lesson(
    'tournament',
    'empty-turns',
    [ideas.dieOut, dieOut, tournamentLines('empties'), missed, forfeit],
    [forfeit, dieOut],
  ),
  lesson(
    'tournament',
    'throw-off',
    [
      tournamentLines('end', 'throwOff'),
      throwOff('no-zhuangyuan'),
      tournamentLines('time'),
      throwOff('time-up'),
      tournamentLines('afterwards'),
      afterwards,
    ],
    [throwOff('time-up')],
  ),
];

const MARK_KINDS: Readonly<Record<string, MarkKind>> = MARKS;
const DUTY_KINDS: Readonly<Record<string, DutyKind>> = DUTIES;

function use(id: string | null | undefined, facts: Facts = {}): SkillUse | null {
  if (id !== 'name') return id ? { skill: id } : null;
  return {
    skill: facts.case === 'void' ? 'die-out' : facts.case === 'missed' ? 'forfeit' : `name:${String(facts.name)}`,
  };
}

const NAMING = { id: 'name', skills: NAMES.map((each) => `name:${each}`), par: 3000 };
const HIGHER = { id: 'higher', skills: ['zhuangyuan'], par: 6000 };

const TIMED_STEPS: readonly TimedStep[] = [
  { id: 'start', name: 'boBing.skill.start', skills: ['start'], aim: 6000 },
  { id: 'turns', name: 'boBing.skill.turns', skills: ['turns'], aim: 3000 },
  { id: 'name', name: 'boBing.step.call', skills: NAMING.skills, aim: NAMING.par },
  { id: 'prizes', name: 'boBing.skill.prizes', skills: ['prizes'], aim: 4000 },
  { id: 'higher', name: 'boBing.skill.zhuangyuan', skills: HIGHER.skills, aim: HIGHER.par },
  { id: 'ending', name: 'boBing.skill.ending', skills: ['ending'], aim: 5000 },
];

export const course: Course<House, Scenario> = {
  skills: SKILLS,
  lessons: LESSONS,
  drills: [NAMING, HIGHER],
  timing: { steps: () => [...TIMED_STEPS], roundMinutes: 25, mockMinutes: 25 },
  usedAt: (advice) => use(DUTY_KINDS[advice.id]?.skill, advice.facts),
  missedIn: (mark) =>
    mark.step === 'throw-off' ? { skill: 'throw-off' } : use(MARK_KINDS[mark.id]?.skill, mark.facts),
};

/** The exercises for each rule that can differ. They use the house's own time limit. */
const BY_RULE: Readonly<Partial<Record<LineId, readonly Make[]>>> = {
  start: [opening],
  order: [nextPlayer],
  extras: [extra],
  second: [second, second],
  dieOut: [skip],
  empties: [missed, forfeit],
  end: [ending],
  throwOff: [makeExercise({ from: 'throw-off', through: THROW_OFF }, ['no-zhuangyuan'])],
  time: [makeExercise({ from: 'throw-off', through: THROW_OFF }, ['time-up'])],
  afterwards: [afterwards],
};

/** Exercises in what a referee who moves between two houses has to do differently. They are played in `to`. */
export function differences(from: House, to: House): Make[] {
  return compareHouses(from, to).flatMap((difference) => (difference.to ? (BY_RULE[difference.rule] ?? []) : []));
}
