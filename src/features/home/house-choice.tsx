import type { VNode } from 'preact';
import type { GameUi } from '../../game-api/game-ui';
import { t, tDynamic } from '../../i18n';
import type { HouseRecord } from '../../storage/house-store';
import { navigate, urlOfPath } from '../../ui/address';
import './house-choice.css';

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
              {tDynamic(`game.${gameUi.id}.house.${id}`)}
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
