import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameOfHouseFile, houseInFile, readHouse } from '../../formats/house-file';
import { MAX_JSON_BYTES } from '../../formats/json';
import { parseJsonFile } from '../../formats/json-file';
import { packHouse } from '../../formats/packed-house';
import type { GameUi } from '../../game-api/game-ui';
import { t, tDynamic, tForGame } from '../../i18n';
import { chosenHouseId, selectHouse } from '../../play/learner-choices';
import { navigate, urlOfPath } from '../../ui/address';
import { Confirm } from '../../ui/confirm';
import { ActionButton } from '../../ui/controls';
import { PathButton } from '../../ui/path-button';
import { deleteDrafts } from './draft';
import type { HouseLibrary, LibraryHouse } from './house-library';
import { HousesPage } from './page';
import { ShareSheet } from './share-sheet';

/** Opens a house file in the same preview as a link. It is saved only if the user then agrees. */
async function openFile(file: File, games: readonly GameUi[], library: HouseLibrary): Promise<void> {
  const json = parseJsonFile(new Uint8Array(await file.slice(0, MAX_JSON_BYTES + 1).arrayBuffer()));
  const game = gameOfHouseFile(json);
  const { rules } = await (games.find(({ id }) => id === game) ?? library.gameUi).loadHouses();
  navigate(urlOfPath('house', packHouse(readHouse(houseInFile(json, rules.game), rules), rules)));
}

type Action = 'use' | 'edit' | 'copy' | 'compare' | 'card' | 'share' | 'delete';

interface RowProps {
  readonly library: HouseLibrary;
  readonly listed: LibraryHouse;
  readonly inUse: boolean;
  readonly onShare: () => void;
  readonly onDelete: () => void;
}

function Row({ library, listed: { id, custom, house }, inUse, onShare, onDelete }: RowProps): VNode {
  const open = (page: string) => () => navigate(urlOfPath('houses', library.gameUi.id, page, id));
  const use = (): void => {
    selectHouse(library.gameUi, id);
    navigate(urlOfPath());
  };
  const button = (action: Action, look: string, onClick = open(action)): VNode => (
    <ActionButton id={action} {...{ look, onClick }}>
      {t(`houses.do.${action}`)}
    </ActionButton>
  );
  return (
    <li class={inUse ? 'in-use' : ''} data-house={custom ? 'own' : id}>
      <h3>
        {house.name} {inUse && <span class="badge">{t('houses.inUse')}</span>}
      </h3>
      <p class="quiet">{library.houseUi.describe(house)}</p>
      <div class="buttons">
        {button('use', inUse ? '' : 'primary', use)}
        {button(custom ? 'edit' : 'copy', '')}
        <div class="lesser">
          {custom && button('copy', 'plain')}
          {button('compare', 'plain')}
          {button('card', 'plain')}
          {button('share', 'plain', onShare)}
          {custom && button('delete', 'plain', onDelete)}
        </div>
      </div>
    </li>
  );
}

export function ListPage({ games, library }: { games: readonly GameUi[]; library: HouseLibrary }): VNode {
  const { gameUi, houses, notice, store, houseUi } = library;
  const [sharing, setSharing] = useState<LibraryHouse | null>(null);
  const [deleting, setDeleting] = useState<LibraryHouse | null>(null);
  const [failure, setFailure] = useState<{ error: unknown; failed?: string } | null>(null);
  const inUse = houses.find(({ id }) => id === chosenHouseId(gameUi.id))?.id ?? gameUi.houses[0];

  const pickFile = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // The input is cleared, so that the same file can be picked again after it is fixed.
    if (file)
      void openFile(file, games, library)
        .catch((error: unknown) => setFailure({ error, failed: t('houses.notImported') }))
        .finally(() => (input.value = ''));
  };
  const remove = async (id: string): Promise<void> => {
    await store.delete(id);
    deleteDrafts(gameUi.id, id);
    navigate(urlOfPath('houses', gameUi.id), 'replace');
  };
  const rows = (custom: boolean): VNode[] =>
    houses
      .filter((each) => each.custom === custom)
      .map((each) => (
        <Row
          key={each.id}
          library={library}
          listed={each}
          inUse={each.id === inUse}
          onShare={() => setSharing(each)}
          onDelete={() => setDeleting(each)}
        />
      ));
  const imports = (
    <>
      <PathButton path={['open']}>{t('place.open.name')}</PathButton>
      <label class="button file-button">
        {t('houses.import')}
        <input type="file" accept=".json,application/json" onChange={(event) => pickFile(event.currentTarget)} />
      </label>
    </>
  );

  return (
    <HousesPage title={t('houses.title')} back={urlOfPath()} actions={imports} {...failure}>
      {notice && <p class="notice">{notice}</p>}
      <h2 class="eyebrow">{t('houses.own')}</h2>
      {houses.some(({ custom }) => custom) ? (
        <ul class="house-list">{rows(true)}</ul>
      ) : (
        <p class="quiet">{tForGame(gameUi.id, 'houses.noneYet')}</p>
      )}
      <h2 class="eyebrow">{t('houses.builtIn')}</h2>
      <ul class="house-list">{rows(false)}</ul>
      <p class="quiet">{tDynamic(`game.${gameUi.id}.note`)}</p>
      {sharing && <ShareSheet house={sharing.house} rules={houseUi.rules} onClose={() => setSharing(null)} />}
      {deleting && (
        <Confirm
          title={t('houses.deleteTitle', { name: deleting.house.name })}
          warning={t('houses.deleteWarning')}
          action={t('houses.do.delete')}
          onConfirm={() => void remove(deleting.id).catch((error: unknown) => setFailure({ error }))}
          onClose={() => setDeleting(null)}
        />
      )}
    </HousesPage>
  );
}
