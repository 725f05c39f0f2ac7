import type { VNode } from 'preact';
import type { GameUi } from '../../game-api/game-ui';
import { t, tDynamic } from '../../i18n';
import { chooseGame } from '../../play/learner-choices';
import { navigate, urlOfPath } from '../../ui/address';

export function GamePicker({ games, gameUi }: { games: readonly GameUi[]; gameUi: GameUi }): VNode {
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
      {games.map(({ id }) => (
        <option key={id} value={id}>
          {tDynamic(`game.${id}.name`)}
        </option>
      ))}
    </select>
  );
}
