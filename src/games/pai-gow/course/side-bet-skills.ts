import { oneOf, type Drill, type Skill } from '../../../engine/course';
import type { House } from '../procedure/house';
import type { Incident, Scenario } from '../procedure/scenario';
import { BET_TOPICS } from '../procedure/side-bet-settings';
import type { Make } from './exercises';
import * as x from './side-bet-exercises';

function skill(id: string, lesson: string, exercise: Make, incidents: Incident): Skill<House, Scenario> {
  return { id, name: { key: `paiGow.skill.${id}` }, lesson, exercise, practice: { incidents } };
}

/** A house has only the skills of the bets that it lists. */
export const SIDE_BET_SKILLS: readonly Skill<House, Scenario>[] = [
  ...BET_TOPICS.map((topic) => skill(topic, topic, x.anyResult(topic), 'side-win')),
  skill('lock-in', 'progressive', oneOf(x.lockIn, x.sensorFault), 'sensor-fault'),
  skill('side-limits', 'side-rules', x.sideLimits, 'side-limits'),
  skill('side-envy', 'side-rules', oneOf(x.listedEnvyButtons, x.listedEnvy), 'envy'),
];

export const SIDE_BET_DRILLS: readonly Drill[] = BET_TOPICS.map((id) => ({ id, skills: [id], par: 10_000 }));
