import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The chosen program, by its name or its path. With none chosen, the first of the others that is installed.
 * @param {string | undefined} chosen
 * @param {string[]} commands
 * @param {string[]} offPath
 * @returns {string | undefined}
 */
export function findProgram(chosen, commands, offPath) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  /** @param {string} command */
  const onPath = (command) => folders.map((folder) => join(folder, command));
  const candidates = chosen ? [...onPath(chosen), chosen] : [...commands.flatMap(onPath), ...offPath];
  return candidates.find((path) => existsSync(path));
}
