export interface RoomTables {}

export const ROOM_TABLES = [] as const satisfies (keyof RoomTables)[];
