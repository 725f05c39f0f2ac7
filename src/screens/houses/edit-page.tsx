import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { NamedHouse } from '../../engine/house';
import { readHouse } from '../../formats/house-file';
import { t } from '../../text';
import { go, urlOfPath } from '../address';
import { TextField } from '../forms/fields';
import { freshId } from '../../storage/fresh-id';
import type { Change } from '../house-kit';
import { forget } from '../preferences';
import { Confirm } from './confirm';
import { draftName, faultsOf, recallDraft, rememberDraft } from './draft';
import { Frame } from './frame';
import { saveHouse, type Shelf, type ShelvedHouse } from './shelf';

export function EditPage({ shelf, source, copy }: { shelf: Shelf; source: ShelvedHouse; copy: boolean }): VNode {
  const { entry, kit } = shelf;
  const isNew = copy || !source.own;
  const name = draftName(entry.id, source.id, isNew);
  const id = useMemo(() => (isNew ? freshId() : source.id), []);
  const start = useMemo(() => (isNew ? { ...source.house, name: t('houses.edit.newName') } : source.house), []);
  const [house, setHouse] = useState(() => recallDraft(name, kit.rules) ?? start);
  const [error, setError] = useState<unknown>(null);
  const [discarding, setDiscarding] = useState(false);
  const faults = useMemo(() => faultsOf(house, kit.rules), [house]);
  const changed = JSON.stringify(house) !== JSON.stringify(start);
  const list = urlOfPath('houses', entry.id);

  useLayoutEffect(() => (changed ? rememberDraft(name, house) : forget(name)), [house]);

  const change: Change<NamedHouse> = (update) => {
    setError(null);
    setHouse(update);
  };
  const save = async (): Promise<void> => {
    const wrong = document.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (faults.size > 0 && wrong) {
      wrong.focus();
      return wrong.scrollIntoView({ block: 'center' });
    }
    await saveHouse(shelf, id, readHouse(house, kit.rules));
    forget(name);
    go(list, 'replace');
  };
  const actions = (
    <>
      {changed && (
        <button type="button" class="button" data-discard onClick={() => setDiscarding(true)}>
          {t('houses.edit.discard')}
        </button>
      )}
      <button type="button" class="button primary" data-save-house onClick={() => void save().catch(setError)}>
        {t('houses.edit.save')}
      </button>
    </>
  );

  return (
    <Frame title={isNew ? t('houses.edit.new') : t('houses.edit.title')} back={list} actions={actions} error={error}>
      <TextField
        name="name"
        label={t('houses.edit.name')}
        value={house.name}
        fault={faults.has('name') && t('houses.edit.nameFault')}
        onChange={(text) => change((old) => ({ ...old, name: text }))}
      />
      <kit.Editor house={house} change={change} faults={faults} />
      {discarding && (
        <Confirm
          title={t('houses.edit.discardTitle')}
          warning={t('houses.edit.discardWarning', { name: source.house.name })}
          action={t('houses.edit.discard')}
          onConfirm={() => change(() => start)}
          onClose={() => setDiscarding(false)}
        />
      )}
    </Frame>
  );
}
