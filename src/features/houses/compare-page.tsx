import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { NamedHouse } from '../../engine/house';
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
  const to = findHouse(library, chosen.to).house;
  const variations = useMemo(() => houseUi.variations?.(to) ?? {}, [to]);
  const houseOf = (id: string): NamedHouse => variations[id] ?? findHouse(library, id).house;
  return (
    <HousesPage title={t('houses.compare.title')} back={urlOfPath('houses', gameUi.id)}>
      <div class="fields">
        {(['from', 'to'] as const).map((side) => (
          <Select
            key={side}
            name={side}
            label={t(`houses.compare.${side}`)}
            value={chosen[side]}
            values={side === 'from' ? [...ids, ...Object.keys(variations)] : ids}
            words={(id) => houseOf(id).name}
            onChange={(id) => setChosen({ ...chosen, [side]: id })}
          />
        ))}
      </div>
      {Object.keys(variations).length > 0 && <p class="quiet">{t('houses.compare.variations')}</p>}
      {chosen.from !== chosen.to && ids.includes(chosen.from) && (
        <div class="buttons">
          <PathButton path={['drill', 'differences', chosen.from, chosen.to]} look="button primary">
            {t('place.drills.differences')}
          </PathButton>
        </div>
      )}
      <houseUi.Comparison key={`${chosen.from} ${chosen.to}`} from={houseOf(chosen.from)} to={to} />
    </HousesPage>
  );
}
