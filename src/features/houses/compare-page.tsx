import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { chosenHouseId } from '../../play/learner-choices';
import { urlOfPath } from '../../ui/address';
import { Select } from '../../ui/fields';
import { PathButton } from '../../ui/path-button';
import { findHouse, type HouseLibrary, type LibraryHouse } from './house-library';
import { HousesPage } from './page';

export function ComparePage({ library, first }: { library: HouseLibrary; first: LibraryHouse }): VNode {
  const { gameUi, houseUi } = library;
  const ids = library.houses.map(({ id }) => id);
  const [chosen, setChosen] = useState({
    from:
      [chosenHouseId(gameUi.id), ...gameUi.houses].find((id) => id !== first.id && ids.includes(id ?? '')) ?? first.id,
    to: first.id,
  });
  return (
    <HousesPage title={t('houses.compare.title')} back={urlOfPath('houses', gameUi.id)}>
      <div class="fields">
        {(['from', 'to'] as const).map((side) => (
          <Select
            key={side}
            name={side}
            label={t(`houses.compare.${side}`)}
            value={chosen[side]}
            values={ids}
            words={(id) => findHouse(library, id).house.name}
            onChange={(id) => setChosen({ ...chosen, [side]: id })}
          />
        ))}
      </div>
      {chosen.from !== chosen.to && (
        <div class="buttons">
          <PathButton path={['drill', 'differences', chosen.from, chosen.to]} look="button primary">
            {t('place.drills.differences')}
          </PathButton>
        </div>
      )}
      <houseUi.Comparison
        key={`${chosen.from} ${chosen.to}`}
        from={findHouse(library, chosen.from).house}
        to={findHouse(library, chosen.to).house}
      />
    </HousesPage>
  );
}
