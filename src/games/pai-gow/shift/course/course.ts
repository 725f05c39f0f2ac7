import { lessonOf, oneOf, type Course, type Drill, type Lesson, type SkillUse } from '../../../../engine/course';
import { course as roundCourse } from '../../course/course';
import type { Make } from '../../course/exercises';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import type { Episode } from '../../procedure/shift-settings';
import { happensIn } from '../procedure/agenda';
import { episodeOf, isShiftStep, SHIFT_STEPS, type ShiftStep } from '../procedure/topics';
import { IDEAS } from './ideas';

/** Without `twist`, the seed decides whether something is wrong. */
function episode(topic: Episode, twist?: boolean): Make {
  return (house) => (happensIn(house, topic) ? episodeOf(topic, twist) : null);
}

const sound = (topic: Episode): Make => episode(topic, false);
const faulty = (topic: Episode): Make => episode(topic, true);
/** Something is wrong as often as not, so that neither signing nor calling the floor can become a habit. */
const either = (topic: Episode): Make => oneOf(sound(topic), faulty(topic));

function anyOf(...makes: Make[]): Make {
  return (house, random) => oneOf(...makes.filter((make) => make(house, random)))(house, random);
}

interface Topic {
  readonly guided: Parameters<typeof lessonOf<House, Scenario>>[2];
  readonly alone: readonly Make[];
  /** What its drill and its reviews deal. */
  readonly exercise: Make;
  readonly seconds: number;
  readonly items: number;
}

/** Each is a lesson, a skill and a drill with the same id. */
const TOPICS: Readonly<Record<ShiftStep, Topic>> = {
  opening: {
    guided: [IDEAS.opening, IDEAS.wrongCount, faulty('opening')],
    alone: [sound('opening'), faulty('opening')],
    exercise: either('opening'),
    seconds: 75,
    items: 3,
  },
  'deck-check': {
    guided: [IDEAS.deck, sound('deck'), IDEAS.badCard],
    alone: [faulty('deck'), either('deck')],
    exercise: either('deck'),
    seconds: 35,
    items: 4,
  },
  'buy-in': {
    guided: [IDEAS.buyIn, IDEAS.callChange, sound('buy-in'), IDEAS.shortCash],
    alone: [faulty('buy-in'), either('buy-in')],
    exercise: either('buy-in'),
    seconds: 30,
    items: 5,
  },
  exchange: {
    guided: [
      IDEAS.chequeChange,
      sound('cheque-change'),
      IDEAS.colourUp,
      sound('colour-up'),
      IDEAS.notTaken,
      episode('foreign'),
    ],
    alone: [faulty('cheque-change'), episode('cash-out'), sound('colour-up')],
    exercise: oneOf(
      episode('cheque-change'),
      episode('colour-up'),
      episode('colour-up'),
      oneOf(episode('foreign'), episode('cash-out')),
    ),
    seconds: 25,
    items: 5,
  },
  tips: {
    guided: [IDEAS.tip, sound('tip'), IDEAS.dealerBet, episode('dealer-bet')],
    alone: [faulty('tip'), episode('dealer-bet')],
    exercise: oneOf(episode('tip'), episode('tip'), episode('dealer-bet')),
    seconds: 15,
    items: 4,
  },
  fill: {
    guided: [IDEAS.fill, sound('fill'), IDEAS.wrongFill],
    alone: [faulty('fill'), either('fill')],
    exercise: either('fill'),
    seconds: 35,
    items: 4,
  },
  credit: {
    guided: [IDEAS.credit, sound('credit'), IDEAS.wrongCredit],
    alone: [faulty('credit'), either('credit')],
    exercise: either('credit'),
    seconds: 40,
    items: 4,
  },
  relief: {
    guided: [IDEAS.relief, IDEAS.comeBack, episode('relief'), IDEAS.boxChange, sound('box-change')],
    alone: [episode('relief'), faulty('box-change')],
    exercise: anyOf(episode('relief'), episode('box-change')),
    seconds: 60,
    items: 3,
  },
  players: {
    guided: [IDEAS.young, faulty('young'), IDEAS.drunk, episode('drunk'), IDEAS.distressed, episode('distressed')],
    alone: [sound('young'), oneOf(episode('drunk'), faulty('young')), episode('distressed')],
    exercise: oneOf(either('young'), episode('drunk'), episode('distressed')),
    seconds: 20,
    items: 5,
  },
  closing: {
    guided: [IDEAS.closing, IDEAS.twoSheets, sound('closing')],
    alone: [faulty('closing')],
    exercise: either('closing'),
    seconds: 80,
    items: 3,
  },
};

const LESSONS = SHIFT_STEPS.map((id): Lesson<House, Scenario> => ({
  ...lessonOf('shift', id, TOPICS[id].guided, TOPICS[id].alone),
  ofShift: true,
}));

const DRILLS = SHIFT_STEPS.map((id): Drill => ({
  id,
  // Some of its players are fine, so that the dealer has to look.
  skills: id === 'players' ? [id, id, id, 'buy-in'] : [id],
  par: TOPICS[id].seconds * 1000,
  length: TOPICS[id].items,
}));

function useOf({ step }: { step: string }): SkillUse | null {
  return isShiftStep(step) ? { skill: step } : null;
}

/** The whole course: the round, and then the shift around it. */
export const course: Course<House, Scenario> = {
  lessons: [...roundCourse.lessons, ...LESSONS],
  skills: [
    ...roundCourse.skills,
    ...SHIFT_STEPS.map((id) => ({
      id,
      name: { key: `paiGow.lesson.${id}.title` },
      lesson: id,
      exercise: TOPICS[id].exercise,
    })),
  ],
  drills: [...roundCourse.drills, ...DRILLS],
  timing: {
    ...roundCourse.timing,
    steps: (house) => [
      ...roundCourse.timing.steps(house),
      ...DRILLS.map(({ id, par }) => ({ id, name: `paiGow.lesson.${id}.title`, skills: [id], aim: par })),
    ],
  },
  usedAt: (advice, scenario) => useOf(advice) ?? roundCourse.usedAt(advice, scenario),
  missedIn: (mark, scenario) => useOf(mark) ?? roundCourse.missedIn(mark, scenario),
};
