import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { NamedHouse } from '../../engine/house';
import { packHouse, unpackHouse } from '../../formats/packed-house';
import { t } from '../../i18n';
import { selectHouse } from '../../play/learner-choices';
import { randomId } from '../../storage/browser/random-id';
import { navigate, urlOfPath } from '../../ui/address';
import { HouseCard } from './house-card';
import { saveHouse, type HouseLibrary } from './house-library';
import { HousesPage } from './page';

/** A house from a link or a file. Nothing is stored until the person asks. */
export function ReceivePage({ library, packed }: { library: HouseLibrary; packed: string }): VNode {
  const { houseUi, gameUi, houses } = library;
  const house = useMemo(() => unpackHouse(packed, houseUi.rules), [packed, houseUi]);
  const id = useMemo(randomId, []);
  const [error, setError] = useState<unknown>(null);
  // A house that was saved under a name already in use has a number after its name.
  const unnumbered = ({ name }: NamedHouse): string => (name.startsWith(`${house.name} (`) ? house.name : name);
  const identical = houses.find(
    (each) =>
      packHouse({ ...each.house, name: unnumbered(each.house) }, houseUi.rules) === packHouse(house, houseUi.rules),
  );
  const sameName = identical ? undefined : houses.find((each) => each.custom && each.house.name === house.name);
  const list = urlOfPath('houses', gameUi.id);

  const save = async (saveAs: string): Promise<void> => {
    if (!identical) await saveHouse(library, saveAs, house);
    selectHouse(gameUi, saveAs);
    navigate(list, 'replace');
  };
  const state = identical ? 'same' : sameName ? 'namesake' : 'new';
  return (
    <HousesPage title={house.name} back={list} error={error} printable>
      <section class="receive">
        <p>{t('houses.receive.ask', { case: state })}</p>
        <div class="buttons">
          <button
            type="button"
            class="button primary"
            data-keep
            onClick={() => void save(identical?.id ?? id).catch(setError)}
          >
            {t('houses.receive.keep', { case: state })}
          </button>
          {sameName && (
            <button type="button" class="button" data-replace onClick={() => void save(sameName.id).catch(setError)}>
              {t('houses.receive.replace')}
            </button>
          )}
          <button type="button" class="button" data-decline onClick={() => navigate(list)}>
            {t('houses.receive.decline')}
          </button>
        </div>
      </section>
      <HouseCard houseUi={houseUi} house={house} />
    </HousesPage>
  );
}
