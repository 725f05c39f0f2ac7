export interface HomeworkTables {}

export const HOMEWORK_TABLES = [] as const satisfies (keyof HomeworkTables)[];
