import type { Move, RoundState } from '../../engine/game';
import { currentLanguage } from '../../i18n';
import { LANGUAGE_NAMES } from '../../i18n/languages';
import { font } from '../art/pen';
import type { MountTable } from '../table';
import type { Sized, TableDefinition } from '../table-definition';
import { LiveTable } from './live-table';
import { Motion } from './motion';
import { Stage } from './stage';

export function mountFelt<State extends RoundState, M extends Move, Layout extends Sized, Draft>(
  definition: TableDefinition<State, M, Layout, Draft>,
): MountTable<State, M> {
  return async (host, state, options) => {
    const motion = new Motion();
    // Art is painted only once, so the font must load first. If it fails to load, the system's font is used.
    await document.fonts.load(font(16), LANGUAGE_NAMES[currentLanguage()] + 'A').catch(() => []);
    const stage = await Stage.open(host.parent, options.renderer, motion);
    return new LiveTable(definition, host, stage, motion, state, options);
  };
}
