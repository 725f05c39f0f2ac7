import type { VNode } from 'preact';
import type { HouseRecord } from '../../storage/house-store';
import { t } from '../../i18n';
import { navigate, urlOfPath } from '../../ui/address';
import type { GameUi } from '../../game-api/game-ui';

interface HouseChoiceProps {
  readonly gameUi: GameUi;
  readonly own: readonly HouseRecord[];
  readonly chosen: string;
  readonly onChoose: (id: string) => void;
}

export function HouseChoice({ gameUi, own, chosen, onChoose }: HouseChoiceProps): VNode {
  return (
    <div class="house-choice">
      <label>
        <span class="eyebrow">{t('home.house')}</span>
        <select data-choice="house" value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
          {gameUi.houses.map((id) => (
            <option key={id} value={id}>
              {t(`game.${gameUi.id}.house.${id}`)}
            </option>
          ))}
          {own.map(({ id, house }) => (
            <option key={id} value={id}>
              {house.name}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="button" data-houses onClick={() => navigate(urlOfPath('houses', gameUi.id))}>
        {t('home.houses')}
      </button>
    </div>
  );
}
