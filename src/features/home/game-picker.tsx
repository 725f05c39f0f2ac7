import type { VNode } from 'preact';
import { GAMES } from '../../app/games';
import { t } from '../../i18n';
import { navigate, urlOfPath } from '../../ui/address';
import { chooseGame } from '../../play/chosen';
import type { GameUi } from '../../game-api/game-ui';

export function GamePicker({ gameUi }: { gameUi: GameUi }): VNode {
  const pick = (id: string): void => {
    chooseGame(id);
    navigate(urlOfPath(), 'replace');
  };
  return (
    <select
      aria-label={t('home.game')}
      data-game
      value={gameUi.id}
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
