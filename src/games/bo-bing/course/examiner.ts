import { skillMissedIn } from '../../../engine/course';
import type { Blueprint, BuiltInExam, Examiner, ExamItem } from '../../../engine/exam';
import { distributeIncidents, fairRound, quickItems, roundKindsOf } from '../../../engine/paper';
import { isTournament, secondsAllowed, type House } from '../procedure/house';
import { boBing, MARKS } from '../procedure/phases';
import { INCIDENTS, type Incident, type Scenario } from '../procedure/scenario';
import { prizesLeft } from '../procedure/state';
import { keeps } from '../rules/throws';
import { checklist } from './checklist';
import { course } from './course';
import { rubric } from './rubric';

const THROWS = course.skills.map(({ id }) => id).filter((id) => id.startsWith('name:'));
const NEEDS_HOLDER: readonly Incident[] = ['second-throw', 'challenge', 'six-alike'];

function suits(house: House, incident: Incident, already: readonly Incident[]): boolean {
  if (incident === 'turn-missed' || incident === 'forfeit') return isTournament(house);
  if (incident === 'time-up') return secondsAllowed(house) !== null && !already.includes('six-alike');
  if (incident === 'six-alike' && (!keeps(house, 'six-ends-game') || already.includes('time-up'))) return false;
  if (incident === 'no-zhuangyuan') return !already.some((each) => NEEDS_HOLDER.includes(each));
  return !NEEDS_HOLDER.includes(incident) || !already.includes('no-zhuangyuan');
}

function setPaper(blueprint: Blueprint, house: House, seed: string): ExamItem<Scenario>[] {
  const kinds = roundKindsOf(blueprint, ['short'], seed);
  const wanted = INCIDENTS.filter((incident) => blueprint.incidents.includes(incident));
  const shares = distributeIncidents(wanted, kinds, seed, (incident, _kind, already) =>
    suits(house, incident, already),
  );
  const games = kinds.map((kind, i) => {
    const scenario: Scenario = { extent: 'short', events: 'quiet', players: 8, incidents: shares[i] ?? [] };
    return fairRound(
      boBing,
      house,
      { kind, seed: `${seed}/round/${i}`, scenario },
      (state) => prizesLeft(state).length === 5,
    );
  });
  const quick = (kind: string, topics: readonly string[]): ExamItem<Scenario>[] =>
    quickItems(boBing, course, house, { kind, count: blueprint.counts[kind] ?? 0, topics }, seed);
  return [...games, ...quick('throws', blueprint.topics), ...quick('leads', ['zhuangyuan'])];
}

const USUAL = { topics: THROWS, grading: 'competence', passMark: 90, failOn: [], validMonths: 12 } as const;

const BUILT_IN: Readonly<Record<BuiltInExam, Blueprint>> = {
  audition: {
    ...USUAL,
    counts: { short: 3, throws: 14, leads: 8 },
    incidents: ['second-throw', 'challenge', 'extra-prize', 'die-out'],
    minutes: 25,
  },
  recertification: {
    ...USUAL,
    counts: { short: 1, throws: 7, leads: 4 },
    incidents: ['challenge', 'die-out'],
    minutes: 12,
  },
};

function builtIn(name: BuiltInExam, house: House): Blueprint {
  const usual = BUILT_IN[name];
  // The recertification's only game has to reach the usual end.
  const ends = name === 'audition' && keeps(house, 'six-ends-game');
  return ends ? { ...usual, incidents: [...usual.incidents, 'six-alike'] } : usual;
}

export const examiner: Examiner<House, Scenario> = {
  kinds: [
    { id: 'short', quick: false, seconds: 210 },
    { id: 'throws', quick: true, seconds: 6 },
    { id: 'leads', quick: true, seconds: 12 },
  ],
  incidents: INCIDENTS,
  topics: THROWS,
  marks: MARKS,
  rubric,
  checklist,
  skillFor: (mark) => skillMissedIn(course, mark),
  builtIn,
  generateItems: setPaper,
};
