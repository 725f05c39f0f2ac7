export interface RecordTables {}

export const RECORD_TABLES = [] as const satisfies (keyof RecordTables)[];
