import { lessonOf, oneOf, type Course, type MakeExercise, type Skill, type SkillUse } from '../../../engine/course';
import type { Span } from '../../../engine/excerpt';
import type { DutyKind, MarkKind } from '../../../engine/judge';
import type { Facts } from '../../../engine/phrase';
import { pick } from '../../../engine/random';
import type { TimedStep } from '../../../engine/timing';
import { HOUSES, secondsAllowed, skipsAfterOut, TOURNAMENT_SEATS, type House } from '../procedure/house';
import { DUTIES, MARKS, type DutyId } from '../procedure/phases';
import type { Incident, Scenario } from '../procedure/scenario';
import { SECONDS_A_TURN } from '../procedure/start';
import { keeps, NAMES, type Custom, type Name } from '../rules/throws';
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
/** A skipped turn comes round after a whole lap, which the shortest time limit does not allow. */
const skip: Make = (house, random) =>
  skipsAfterOut(house) && (secondsAllowed(house) ?? Infinity) > TOURNAMENT_SEATS * SECONDS_A_TURN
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
const fives = makeExercise({ from: 'challenge' }, ['challenge'], { rivals: 'five-alike' });
/** Where six alike ends the game, two such throws never meet. */
const sixes: Make = (house, random) =>
  keeps(house, 'six-ends-game')
    ? null
    : makeExercise({ from: 'challenge' }, ['challenge'], { rivals: 'six-alike' })(house, random);
const sixEnds = makeExercise({ from: 'call-throw', through: ['challenge', 'crown', 'end'] }, ['six-alike']);

const under =
  (custom: Custom, make: Make): Make =>
  (house, random) =>
    keeps(house, custom) ? make(house, random) : null;
const RANKING_CUSTOMS = [under('five-by-number', fives), under('sixes-equal', sixes)] as const;
const ENDING_CUSTOM = under('six-ends-game', sixEnds);

/** Half of a skill's exercises are in the house's own customs, if it has any for that skill. */
const withCustoms =
  (usual: Make, ...customs: readonly Make[]): Make =>
  (house, random) => {
    const own = customs.flatMap((make) => make(house, random) ?? []);
    return own.length > 0 && random() < 0.5 ? pick(random, own) : usual(house, random);
  };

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
  skill(
    'zhuangyuan',
    'zhuangyuan',
    withCustoms(oneOf(challenge, challenge, challenge, second), ...RANKING_CUSTOMS),
    'challenge,second-throw',
  ),
  skill('die-out', 'empty-turns', dieOut, 'die-out'),
  skill('forfeit', 'empty-turns', oneOf(missed, forfeit)),
  skill('ending', 'ending', withCustoms(ending, ENDING_CUSTOM)),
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
    'game',
    'customs',
    [
      lines('five-by-number'),
      RANKING_CUSTOMS[0],
      ideas.equalSixes,
      RANKING_CUSTOMS[1],
      lines('six-ends-game'),
      ENDING_CUSTOM,
    ],
    [...RANKING_CUSTOMS, ...RANKING_CUSTOMS, ENDING_CUSTOM],
  ),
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
  'five-by-number': [fives, fives],
  'sixes-equal': [sixes, sixes],
  'six-ends-game': [sixEnds],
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
  // A custom of ranking that is dropped gives way to the usual ranking, which has to be learnt in its place.
  const replaced: readonly LineId[] = ['five-by-number', 'sixes-equal'];
  return compareHouses(from, to)
    .flatMap((difference) =>
      difference.to || replaced.includes(difference.rule) ? (BY_RULE[difference.rule] ?? []) : [],
    )
    .filter((make) => make !== sixes || !keeps(to, 'six-ends-game'));
}
