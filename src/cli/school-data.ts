import type { Command } from 'commander';

/** The commands under `school` that copy its records or read its key. */
export function addSchoolData(school: Command): void {}
