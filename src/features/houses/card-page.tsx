import type { VNode } from 'preact';
import type { NamedHouse } from '../../engine/house';
import { t } from '../../i18n';
import { urlOfPath } from '../../ui/address';
import { HouseCard } from './house-card';
import type { HouseLibrary } from './house-library';
import { HousesPage } from './page';

export function CardPage({ library, house }: { library: HouseLibrary; house: NamedHouse }): VNode {
  const printButton = (
    <button type="button" class="button primary" onClick={() => print()}>
      {t('houses.print')}
    </button>
  );
  return (
    <HousesPage
      title={t('houses.do.card')}
      back={urlOfPath('houses', library.gameUi.id)}
      actions={printButton}
      printable
    >
      <HouseCard houseUi={library.houseUi} house={house} />
    </HousesPage>
  );
}
