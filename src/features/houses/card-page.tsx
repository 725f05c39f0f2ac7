import type { VNode } from 'preact';
import type { NamedHouse } from '../../engine/house';
import { t } from '../../i18n';
import { urlOfPath } from '../../ui/address';
import { Frame } from './page';
import { HouseCard } from './house-card';
import type { HouseLibrary } from './house-library';

export function CardPage({ library, house }: { library: HouseLibrary; house: NamedHouse }): VNode {
  const printButton = (
    <button type="button" class="button primary" onClick={() => print()}>
      {t('houses.print')}
    </button>
  );
  return (
    <Frame title={t('houses.do.card')} back={urlOfPath('houses', library.gameUi.id)} actions={printButton} printable>
      <HouseCard houseUi={library.houseUi} house={house} />
    </Frame>
  );
}
