import { dealExercise } from '../../engine/course';
import { excerpt } from '../../engine/excerpt';
import type { GameDefinition } from '../../engine/game-definition';
import { InputError } from '../../engine/input-error';
import type { AskedTask, Assignment, Task } from '../../school/homework/assignment';
import { isOffered } from '../../school/homework/offer';
import { DRILL_ITEMS, skillDrillLength } from '../../study/drill-length';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';
import { touchHomework } from './briefing';
import { namesOf, type SchoolHouse } from './houses';

const MAX_ASSIGNMENTS = 1000;

function skillItems({ game }: GameDefinition, { house, offer }: SchoolHouse, id: string): number | null {
  const skill = offer.skills.find((each) => each.id === id);
  const dealt = skill && dealExercise(game, house, skill.exercise, 'homework');
  if (!dealt) return null;
  const played = excerpt(dealt.game ?? game, dealt.span);
  return skillDrillLength(played, played.start(dealt.house, dealt.scenario, dealt.seed));
}

/** Throws an InputError at a task that cannot be done in the house. */
export function checkTask(game: GameDefinition, house: SchoolHouse, task: AskedTask): Task {
  const refusal = new InputError('taskNotInHouse', { house: house.name });
  if (!isOffered(house.offer, task)) throw refusal;
  if (task.kind === 'rounds' && task.least !== undefined && task.mode === 'guided')
    throw new InputError('guidedHasNoScore');
  if (task.kind === 'drill')
    return { ...task, items: house.offer.drills.find(({ id }) => id === task.drill)?.length ?? DRILL_ITEMS };
  if (task.kind !== 'skill') return task;
  const items = skillItems(game, house, task.skill);
  if (items === null) throw refusal;
  return { ...task, items };
}

async function checkPeople(db: Db, group: string, people: readonly string[]): Promise<void> {
  const members = await db.selectFrom('people').select('id').where('group_id', '=', group).execute();
  const ids = new Set(members.map(({ id }) => id));
  if (!people.every((id) => ids.has(id))) throw new InputError('notInThisGroup');
}

interface Audience {
  readonly group: string;
  readonly people?: readonly string[] | undefined;
}

/** Adds assignments, inside a `school.write`, and gives their ids. */
export async function setHomework(
  db: Db,
  { group, people }: Audience,
  house: SchoolHouse,
  pieces: readonly Pick<Assignment, 'tasks' | 'note' | 'due' | 'deadline' | 'plan'>[],
  now: number,
): Promise<string[]> {
  if (people) await checkPeople(db, group, people);
  const before = await db.selectFrom('assignments').select('id').where('group_id', '=', group).execute();
  if (before.length + pieces.length > MAX_ASSIGNMENTS)
    throw new InputError('tooMuchHomework', { most: MAX_ASSIGNMENTS });
  const rows = pieces.map(({ tasks, plan, ...piece }) => ({
    id: newId(),
    group_id: group,
    game: house.game,
    ...piece,
    tasks: JSON.stringify(tasks),
    set_at: now,
    houses: JSON.stringify(namesOf(house)),
    whole_group: Number(!people),
    plan_id: plan?.id ?? null,
    plan_day: plan?.day ?? null,
    revision: 1,
  }));
  await db.insertInto('assignments').values(rows).execute();
  for (const { id } of people ? rows : []) {
    const named = [...new Set(people)].map((person) => ({ assignment_id: id, person_id: person }));
    await db.insertInto('assignment_people').values(named).execute();
  }
  await touchHomework(db, group);
  return rows.map(({ id }) => id);
}
