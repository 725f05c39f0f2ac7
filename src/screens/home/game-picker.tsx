import type { VNode } from 'preact';
import { GAMES } from '../../games/list';
import { t } from '../../text';
import { go, urlOfPath } from '../address';
import { chooseGame } from '../chosen';
import type { GameEntry } from '../game-kit';

export function GamePicker({ entry }: { entry: GameEntry }): VNode {
  const pick = (id: string): void => {
    chooseGame(id);
    go(urlOfPath(), 'replace');
  };
  return (
    <select
      aria-label={t('home.game')}
      data-game
      value={entry.id}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      {GAMES.map(({ id }) => (
        <option key={id} value={id}>
          {t(`game.${id}.name`)}
        </option>
      ))}
    </select>
  );
}
