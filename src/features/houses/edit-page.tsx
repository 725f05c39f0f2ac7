import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { NamedHouse } from '../../engine/house';
import { readHouse } from '../../formats/house-file';
import type { Change } from '../../game-api/house-ui';
import { t, tForGame } from '../../i18n';
import { randomId } from '../../storage/browser/random-id';
import { navigate, urlOfPath } from '../../ui/address';
import { Confirm } from '../../ui/confirm';
import { TextField } from '../../ui/fields';
import { showFaults } from '../../ui/folded-section';
import { deleteDraft, draftKey, fieldErrorsOf, isDraftOf, loadDraft, saveDraft } from './draft';
import { saveHouse, type HouseLibrary, type LibraryHouse } from './house-library';
import { HousesPage } from './page';

export function EditPage({
  library,
  source,
  copy,
}: {
  library: HouseLibrary;
  source: LibraryHouse;
  copy: boolean;
}): VNode {
  const { gameUi, houseUi } = library;
  const isCopy = copy || !source.custom;
  const name = draftKey(gameUi.id, source.id, isCopy);
  const newId = useMemo(randomId, []);
  const start = useMemo(
    () => (isCopy ? { ...source.house, name: tForGame(gameUi.id, 'houses.edit.newName') } : source.house),
    [],
  );
  const unsaved = useMemo(() => loadDraft(name, houseUi.rules), []);
  // If the house has changed since the draft was started, the draft must not overwrite it.
  const [outdated, setOutdated] = useState(unsaved !== null && !isCopy && !isDraftOf(name, start));
  const [branched, setBranched] = useState(false);
  const isNew = isCopy || branched;
  const [house, setHouse] = useState(outdated ? start : (unsaved ?? start));
  const [error, setError] = useState<unknown>(null);
  const [discarding, setDiscarding] = useState(false);
  const [warning, setWarning] = useState<string | null>(null);
  const errors = useMemo(() => fieldErrorsOf(house, houseUi.rules), [house]);
  const changed = JSON.stringify(house) !== JSON.stringify(start);
  const list = urlOfPath('houses', gameUi.id);

  useLayoutEffect(() => {
    if (outdated) return;
    if (!changed) return deleteDraft(name);
    // A branched draft is saved with itself as its base, so that the question comes up again if the user leaves and
    // returns.
    saveDraft(name, house, branched ? house : start);
  }, [house, outdated]);

  const change: Change<NamedHouse> = (update) => {
    setError(null);
    setHouse(update);
  };
  const save = async (warned: boolean): Promise<void> => {
    if (errors.size > 0 && showFaults()) return;
    const checked = readHouse(house, houseUi.rules);
    const doubt = !warned && houseUi.saveWarning?.(checked);
    if (doubt) return setWarning(doubt);
    await saveHouse(library, isNew ? newId : source.id, checked, start);
    deleteDraft(name);
    navigate(list, 'replace');
  };
  if (outdated && unsaved) {
    const branch = (): void => {
      setBranched(true);
      setHouse(unsaved);
      setOutdated(false);
    };
    return (
      <HousesPage title={t('houses.edit.title')} back={list}>
        <section class="receive" data-outdated-draft>
          <p>{t('houses.edit.outdated', { name: source.house.name })}</p>
          <div class="buttons">
            <button type="button" class="button primary" data-branch onClick={branch}>
              {t('houses.edit.branch')}
            </button>
            <button type="button" class="button" data-drop-draft onClick={() => setOutdated(false)}>
              {t('houses.edit.dropDraft')}
            </button>
          </div>
        </section>
      </HousesPage>
    );
  }
  const actions = (
    <>
      {changed && (
        <button type="button" class="button" data-discard onClick={() => setDiscarding(true)}>
          {t('houses.edit.discard')}
        </button>
      )}
      <button type="button" class="button primary" data-save-house onClick={() => void save(false).catch(setError)}>
        {t('houses.edit.save')}
      </button>
    </>
  );

  return (
    <HousesPage
      title={isNew ? t('houses.edit.new') : t('houses.edit.title')}
      back={list}
      actions={actions}
      error={error}
    >
      <TextField
        name="name"
        label={t('houses.edit.name')}
        value={house.name}
        error={errors.has('name') && t('houses.edit.nameFault')}
        onChange={(text) => change((old) => ({ ...old, name: text }))}
      />
      <houseUi.Editor house={house} change={change} errors={errors} refusal={error} />
      {warning && (
        <Confirm
          title={t('houses.edit.warningTitle')}
          warning={warning}
          action={t('houses.edit.saveAnyway')}
          onConfirm={() => void save(true).catch(setError)}
          onClose={() => setWarning(null)}
        />
      )}
      {discarding && (
        <Confirm
          title={t('houses.edit.discardTitle')}
          warning={t('houses.edit.discardWarning', { name: source.house.name })}
          action={t('houses.edit.discard')}
          onConfirm={() => change(() => start)}
          onClose={() => setDiscarding(false)}
        />
      )}
    </HousesPage>
  );
}
