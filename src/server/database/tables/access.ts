export interface AccessTables {}

export const ACCESS_TABLES = [] as const satisfies (keyof AccessTables)[];
