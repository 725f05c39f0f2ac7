export interface PracticeTables {}

export const PRACTICE_TABLES = [] as const satisfies (keyof PracticeTables)[];
