import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { NamedHouse } from '../../engine/house';
import { packHouse, unpackHouse } from '../../formats/packed-house';
import { t } from '../../i18n';
import { adoptHouse } from '../../play/chosen';
import { freshId } from '../../storage/fresh-id';
import { navigate, urlOfPath } from '../../ui/address';
import { Frame } from './page';
import { HouseCard } from './house-card';
import { saveHouse, type HouseLibrary } from './house-library';

/** A house from a link or a file. Nothing is stored until the person asks. */
export function ReceivePage({ library, packed }: { library: HouseLibrary; packed: string }): VNode {
  const { houseUi, gameUi, houses } = library;
  const house = useMemo(() => unpackHouse(packed, houseUi.rules), [packed, houseUi]);
  const id = useMemo(freshId, []);
  const [error, setError] = useState<unknown>(null);
  // A house that was kept beside a namesake has a number after its name.
  const unnumbered = ({ name }: NamedHouse): string => (name.startsWith(`${house.name} (`) ? house.name : name);
  const same = houses.find(
    (each) =>
      packHouse({ ...each.house, name: unnumbered(each.house) }, houseUi.rules) === packHouse(house, houseUi.rules),
  );
  const namesake = same ? undefined : houses.find((each) => each.own && each.house.name === house.name);
  const list = urlOfPath('houses', gameUi.id);

  const keep = async (as: string): Promise<void> => {
    if (!same) await saveHouse(library, as, house);
    adoptHouse(gameUi, as);
    navigate(list, 'replace');
  };
  const state = same ? 'same' : namesake ? 'namesake' : 'new';
  return (
    <Frame title={house.name} back={list} error={error} printable>
      <section class="receive">
        <p>{t('houses.receive.ask', { case: state })}</p>
        <div class="buttons">
          <button
            type="button"
            class="button primary"
            data-keep
            onClick={() => void keep(same?.id ?? id).catch(setError)}
          >
            {t('houses.receive.keep', { case: state })}
          </button>
          {namesake && (
            <button type="button" class="button" data-replace onClick={() => void keep(namesake.id).catch(setError)}>
              {t('houses.receive.replace')}
            </button>
          )}
          <button type="button" class="button" data-decline onClick={() => navigate(list)}>
            {t('houses.receive.decline')}
          </button>
        </div>
      </section>
      <HouseCard houseUi={houseUi} house={house} />
    </Frame>
  );
}
