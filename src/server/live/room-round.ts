import * as v from 'valibot';
import { InputError } from '../../engine/input-error';
import type { Mark } from '../../engine/mark';
import { groupBy } from '../../formats/group-by';
import { ApiError } from '../../school/api/route';
import type { RoomChoice, RoomResults } from '../../school/live/routes';
import { newId } from '../database/ids';
import type { Db, Tables } from '../database/tables';
import { schoolHouseFor } from '../homework/houses';
import type { School } from '../core/school';
import { membersOf } from './members';

type RoomRow = Tables['room_rounds'];
type RoomSettings = Omit<RoomChoice, 'game'> & { readonly house: string };

/** A round that the instructor forgot to end must not be the next thing on every tablet that evening. */
const OPEN_MS = 3 * 3_600_000;

export function settingsOf({ settings }: RoomRow): RoomSettings {
  return JSON.parse(settings) as RoomSettings;
}

export function latestRoomRound(db: Db, group: string): Promise<RoomRow | undefined> {
  return db.selectFrom('room_rounds').selectAll().where('group_id', '=', group).executeTakeFirst();
}

/** The finished tries at a room's round, oldest first. The same seed dealt with a coach, or in part, is not the round. */
export async function triesAt(
  db: Db,
  room: RoomRow,
  person?: string,
): Promise<{ person: string; work: string; score: number | null; marks: number }[]> {
  const rows = await db
    .selectFrom('practice_work')
    .select(['person_id as person', 'id as work', 'score', 'marks', 'settings', 'whole'])
    .where('seed', '=', room.seed)
    .where('game', '=', room.game)
    .where('kind', '=', 'round')
    .$if(person !== undefined, (query) => query.where('person_id', '=', person ?? ''))
    .orderBy('done_at')
    .execute();
  const { mode, extent } = settingsOf(room);
  return rows.filter(({ settings, whole }) => {
    const dealt = JSON.parse(settings ?? '{}') as Partial<RoomSettings>;
    return dealt.mode === mode && (whole === 1) === (extent === 'full');
  });
}

/** A group keeps only its latest round. The learners' own records of the earlier ones stay. */
export function startRound(school: School, group: string, { game, mode, extent }: RoomChoice): Promise<{ id: string }> {
  const definition = school.game(game);
  // Only the scenario's schema knows a game's extents. It ignores a field that the game does not have.
  if (!v.is(definition.scenarioSchema, { extent, events: 'usual', shuffle: 'hand' }))
    throw new InputError('noSuchExtent');
  return school.write(async (db) => {
    const now = school.now();
    const latest = await latestRoomRound(db, group);
    if (latest && latest.ends_at > now) throw new ApiError(409, 'roomRoundUnderWay');
    const { setting: house } = await schoolHouseFor(db, group, definition);
    const id = newId();
    const settings = JSON.stringify({ mode, extent, house } satisfies RoomSettings);
    await db.deleteFrom('room_rounds').where('group_id', '=', group).execute();
    await db
      .insertInto('room_rounds')
      .values({ id, group_id: group, game, seed: newId(), settings, started_at: now, ends_at: now + OPEN_MS })
      .execute();
    return { id };
  });
}

async function sharedSlips(
  db: Db,
  seed: string,
  counted: ReadonlyMap<string, { work: string }>,
): Promise<RoomResults['slips']> {
  const rows = await db
    .selectFrom('practice_work')
    .innerJoin('practice_marks', (join) =>
      join.onRef('practice_marks.person_id', '=', 'practice_work.person_id').onRef('work_id', '=', 'id'),
    )
    .select(['practice_marks.person_id as person', 'work_id as work', 'position', 'mark'])
    .where('seed', '=', seed)
    .orderBy('practice_marks.done_at')
    .orderBy('position')
    .$narrowType<{ mark: string }>()
    .execute();
  const slips = rows
    .filter(({ person, work }) => counted.get(person)?.work === work)
    .map((row) => ({ ...row, mark: JSON.parse(row.mark) as Mark }));
  return [...groupBy(slips, ({ mark }) => mark.id).values()]
    .flatMap((same) =>
      same.slice(0, 1).map((first) => ({ ...first, learners: new Set(same.map(({ person }) => person)).size })),
    )
    .sort((a, b) => b.learners - a.learners);
}

export async function resultsOf(db: Db, group: string, now: number): Promise<RoomResults | null> {
  const room = await latestRoomRound(db, group);
  if (!room) return null;
  const members = await membersOf(db, 'group_id', group, now);
  const inGroup = new Set(members.map(({ id }) => id));
  const tries = (await triesAt(db, room)).filter(({ person }) => inGroup.has(person));
  const first = new Map(tries.toReversed().map(({ person, work, score, marks }) => [person, { work, score, marks }]));
  const { mode, extent } = settingsOf(room);
  return {
    ...{ id: room.id, game: room.game, mode, extent, startedAt: room.started_at, ended: room.ends_at <= now },
    members: members.map(({ id, name, joined, activity }) => ({
      id,
      name,
      joined,
      activity,
      dealt: first.get(id) ?? null,
    })),
    slips: await sharedSlips(db, room.seed, first),
  };
}
