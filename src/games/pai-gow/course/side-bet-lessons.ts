import { lessonOf, type Lesson, type TeachingPoint } from '../../../engine/course';
import { optionsOf, type Idea } from '../../../engine/idea';
import type { Facts } from '../../../engine/phrase';
import { stream } from '../../../engine/random';
import type { House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import { BET_TOPICS, type BetTopic } from '../procedure/side-bet-settings';
import { readsSetting, type SideBetTable } from '../rules/side-bet';
import type { Make } from './exercises';
import { figure } from './figures';
import { bankLines, handLines, type PaiGowIdeas } from './ideas';
import * as x from './side-bet-exercises';
import type { Teaching } from './teaching-points';

const lesson = lessonOf<House, Scenario>;

function point(name: string, facts: Facts = {}): TeachingPoint {
  return { key: `paiGow.side.teach.${name}`, facts };
}

/** How a bet is decided, in the sentences that its lesson and the rule book share. */
export function pointsAbout(bet: SideBetTable): TeachingPoint[] {
  const { name, reads, progressive } = bet;
  return [
    point('reads', { name, case: readsSetting(bet) ? `${reads}Set` : reads }),
    point('lines', progressive ? { case: 'progressive' } : {}),
  ];
}

function payTables(topic: BetTopic): PaiGowIdeas {
  return {
    ideas: (house) =>
      x.listedBets(house, topic).map(({ id, table }): Idea => ({
        says: pointsAbout(table),
        figure: figure({ kind: 'side-bet', id }),
        prepares: ['sideBet'],
        tasks: [
          () => ({
            ask: point('whose', { name: table.name }),
            options: optionsOf('paiGow.side.teach.owner', ['player', 'dealer'], table.reads),
            why: pointsAbout(table).slice(0, 1),
          }),
        ],
      })),
  };
}

/** An idea and the exercise that it leads to. A house with no use for the exercise gets neither. */
function step(title: string, teaching: Teaching, make: Make): [PaiGowIdeas, Make] {
  const ideas = (house: House): Idea[] =>
    make(house, stream('usable')) ? [{ title: `paiGow.side.title.${title}`, says: teaching(house) }] : [];
  return [{ ideas }, make];
}

const saying =
  (name: string): Teaching =>
  () => [point(name)];

function betLesson(topic: BetTopic): Lesson<House, Scenario> {
  const [wins, loses] = [x.betWins(topic), x.betLoses(topic)];
  if (topic !== 'progressive') return lesson('unusual', topic, [payTables(topic), wins, loses], [wins, loses, wins]);
  return lesson(
    'unusual',
    topic,
    [
      ...step('lockIn', handLines('lockIn'), x.lockIn),
      ...step('display', saying('display'), x.sensorFault),
      payTables(topic),
      wins,
      ...step('meter', handLines('meter'), x.meterWin),
    ],
    [x.lockIn, wins, x.sensorFault],
  );
}

export const SIDE_BET_LESSONS: readonly Lesson<House, Scenario>[] = [
  ...BET_TOPICS.map(betLesson),
  lesson(
    'unusual',
    'side-rules',
    [
      ...step('limits', saying('limits'), x.sideLimits),
      ...step('sideEnvy', handLines('sideEnvy'), x.listedEnvyButtons),
      x.listedEnvy,
      ...step('envyWaits', handLines('envyWaits'), x.envyWaits),
    ],
    [x.sideLimits, x.listedEnvy, x.envyWaits],
  ),
  lesson(
    'unusual',
    'nine-high',
    [...step('nineHigh', handLines('wins'), x.nineHighPush), x.nineHighUsual],
    [x.nineHighUsual, x.nineHighPush],
  ),
  lesson('unusual', 'banked-game', step('bankedGame', bankLines('bankedGame'), x.ordinaryBanked), [x.ordinaryBanked]),
];
