import type { RoomRound } from '../../school/live/briefing';
import type { LearnerCaller } from '../core/caller';
import type { School } from '../core/school';
import { latestRoomRound, settingsOf, triesAt } from './room-round';

export async function roomRoundFor({ db, now }: School, { group, person }: LearnerCaller): Promise<RoomRound | null> {
  const room = group === null ? undefined : await latestRoomRound(db, group);
  if (!room || room.ends_at <= now()) return null;
  const { id, game, seed } = room;
  const settings = settingsOf(room);
  return {
    ...{ id, game, mode: settings.mode },
    link: new URLSearchParams({ seed, game, ...settings }).toString(),
    finished: (await triesAt(db, room, person)).length > 0,
  };
}
