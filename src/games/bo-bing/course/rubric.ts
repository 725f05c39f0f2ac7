import {
  defineCriterion,
  type Criterion,
  type ExamItem,
  type MissedOpportunity,
  type Opportunity,
  type Rubric,
} from '../../../engine/exam';
import type { Advice } from '../../../engine/game';
import type { Mark } from '../../../engine/mark';
import { ANY_SITUATION } from '../../../engine/rubric';
import { isTournament, type House } from '../procedure/house';
import { DUTIES, MARKS, type DutyId } from '../procedure/phases';
import { INCIDENTS, type Scenario } from '../procedure/scenario';
import type { BoBingState } from '../procedure/state';
import { countingThrow } from '../procedure/zhuangyuan';
import { gradeOf, nameOfThrow, NAMES, strengthOf } from '../rules/throws';

type Competence = 'turns' | 'throws' | 'prizes' | 'zhuangyuan' | 'ending' | 'incidents';

const of = defineCriterion<House, Competence, DutyId>;

const RULINGS: readonly DutyId[] = ['call-throw', 'crown', 'challenge', 'award', 'forfeit'];
const THROW_OFF: readonly DutyId[] = ['throw-off', 'throw-off-pass', 'throw-off-crown', 'throw-off-prize'];

/** The ids are stored in results: never rename one. */
const CRITERIA = {
  start: of('turns', ['wait-for-seats', 'open', 'count']),
  turn: of('turns', ['pass']),
  name: of('throws', ['call-throw']),
  prize: of('prizes', RULINGS),
  'no-prize': of('prizes', ['pass']),
  holder: of('zhuangyuan', RULINGS),
  // The only way to test that a referee sees the end of a game is to play up to it.
  end: of('ending', ['pass', ...RULINGS, ...THROW_OFF, 'end']),
  'throw-off': of('ending', THROW_OFF, isTournament),
  winner: of('ending', ['gift', 'register'], isTournament),
  'empty-turn': of('incidents', ['call-throw']),
  forfeit: of('incidents', RULINGS, isTournament),
} satisfies Record<string, Criterion<House>>;
type CriterionId = keyof typeof CRITERIA;

/** The phases name the criteria of their marks and duties. A name that is not a criterion is a type error here. */
const MARK_KINDS: Readonly<Record<string, { readonly criterion: CriterionId | null }>> = MARKS;
const DUTY_KINDS: Readonly<Record<string, { readonly step: string; readonly criterion?: CriterionId }>> = DUTIES;

/** The rulings that referees mix up: a holder's own second throw, an equal throw, and one of the same grade. */
function challengeOf(state: BoBingState, outcome: string): string {
  const { bowl, holder, house } = state;
  if (!bowl || holder === null || bowl.faces.length < 6) return 'challenge';
  if (bowl.player === holder) return `second-throw ${outcome}`;
  const held = countingThrow(state, holder)?.faces ?? [];
  const alike = held.length > 0 && gradeOf(held, house) === gradeOf(bowl.faces, house);
  return `challenge ${outcome} ${!alike ? 'other' : strengthOf(held, house) === strengthOf(bowl.faces, house) ? 'equal' : 'alike'}`;
}

/** Why the throw in the bowl wins nothing. Giving nothing is a ruling too, though it takes no move. */
function emptyThrow({ bowl, phase }: BoBingState): string | null {
  if (phase !== 'play' || bowl?.faces.length !== 6) return null;
  return bowl.dieOut ? 'die-out' : nameOfThrow(bowl.faces) === 'nothing' ? 'nothing' : null;
}

/** A situation is a list of traits. A second look requests any incident or throw that a trait names. */
function opportunitiesAt(state: BoBingState, { id, facts = {} }: Advice): Opportunity[] {
  const one = (criterion: CriterionId, situation = 'usual', key: string | number = state.turn): Opportunity[] => [
    { criterion, key: String(key), situation },
  ];
  const [name, variant] = [String(facts.name), String(facts.case)];
  switch (id as DutyId) {
    case 'open':
    case 'count':
      return one('start', id, id);
    case 'pass': {
      const empty = emptyThrow(state);
      return [...one('turn', facts.skips ? 'die-out skip' : 'usual'), ...(empty ? one('no-prize', empty) : [])];
    }
    case 'call-throw':
      if (variant === 'void' || variant === 'missed')
        return one('empty-turn', variant === 'void' ? 'die-out' : 'turn-missed');
      return one('name', name);
    case 'award':
      return state.memory.awards.length > 1 || variant === 'extra' ? one('prize', 'extra-prize') : one('prize', name);
    case 'crown':
      return one('holder', 'zhuangyuan');
    case 'challenge':
      return one('holder', challengeOf(state, variant));
    case 'forfeit':
      return one('forfeit', 'forfeit');
    case 'throw-off':
    case 'end':
      if (facts.why === 'six') return one('end', 'six-alike', '');
      return one('end', facts.why === 'time' ? 'time-up' : id === 'end' ? 'usual' : 'no-zhuangyuan', '');
    case 'throw-off-pass':
      return one('throw-off', state.holder === null ? 'no-zhuangyuan' : 'time-up', '');
    case 'register':
      return one('winner', 'usual', '');
    default: {
      const criterion = DUTY_KINDS[id]?.criterion;
      return criterion ? one(criterion) : [];
    }
  }
}

const OF_A_TURN: readonly CriterionId[] = ['turn', 'name', 'empty-turn', 'prize', 'no-prize', 'holder', 'forfeit'];

function missedBy({ id, step }: Mark, before: BoBingState, { span }: ExamItem<Scenario>): MissedOpportunity | null {
  // If the item only asks for the throw's name, a missed call counts against it, although the mark is minor.
  const unnamed = id === 'call-missed' && span?.from === 'call-throw' && !span.through?.includes('award');
  const unearned = id === 'wrong-prize' && emptyThrow(before) !== null;
  const usual = step === 'throw-off' ? 'throw-off' : (MARK_KINDS[id]?.criterion ?? null);
  const criterion = unnamed ? 'name' : unearned ? 'no-prize' : usual;
  if (!criterion) return null;
  return OF_A_TURN.includes(criterion) ? { criterion, key: String(before.turn) } : { criterion };
}

function scenarioFor(situation: string, origin: Scenario): Scenario {
  if (situation === ANY_SITUATION) return origin;
  const traits = situation.split(' ');
  const firstThrow = NAMES.find((name) => traits.includes(name));
  if (firstThrow) return { extent: 'full', events: 'quiet', firstThrow };
  const incidents = INCIDENTS.filter((incident) => traits.includes(incident));
  // A skipped turn comes round only after a whole lap, and a short game may be over by then.
  const whole = origin.extent === 'full' || traits.includes('skip') || traits.includes('extra-prize');
  return { extent: whole ? 'full' : 'short', events: 'quiet', incidents };
}

export const rubric: Rubric<House, Scenario, BoBingState> = {
  criteria: CRITERIA,
  opportunitiesAt,
  missedBy,
  scenarioFor,
};
