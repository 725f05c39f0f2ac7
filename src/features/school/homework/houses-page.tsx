import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isPacked } from '../../../formats/packed-parts';
import { t, tDynamic } from '../../../i18n';
import { formatFullDay } from '../../../i18n/format';
import { chooseHouse, listHouses, removeHouse, type PublishedHouse } from '../../../school/homework/house-routes';
import { call } from '../../../storage/school/client';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { Section, Select } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { houseName } from '../../homework/task-words';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { explainTaskError, useTask } from '../../supervisor/shared/use-task';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { PublishForm } from './publish-form';
import './homework.css';
import '../words/en/homework';
import '../words/en/homework-errors';
import '../words/en/houses';

const POLL_MS = 10_000;

interface GroupChoicesProps extends Pick<SchoolPageProps, 'games'> {
  readonly group: string;
  readonly published: readonly PublishedHouse[];
  readonly change: (work: () => Promise<unknown>) => void;
}

function GroupChoices({ games, group, published, change }: GroupChoicesProps): VNode {
  return (
    <div class="fields three">
      {games.map(({ id: game, houses: [usual] }) => {
        const own = published.filter((each) => each.game === game);
        const was = own.find(({ groups }) => groups.includes(group))?.id ?? null;
        const describe = (id: string): string => {
          const house = own.find((each) => each.id === id);
          return house ? houseName(house) : t('schoolHouses.usual', { name: tDynamic(`game.${game}.house.${usual}`) });
        };
        return (
          <Select
            key={game}
            name={`house-${game}`}
            label={tDynamic(`game.${game}.name`)}
            value={was ?? ''}
            values={['', ...own.map(({ id }) => id)]}
            words={describe}
            onChange={(id) =>
              change(() => call(chooseHouse, { params: { group }, body: { game, house: id || null, was } }))
            }
          />
        );
      })}
    </div>
  );
}

export function HousesPage({ staff, group, games, houses }: SchoolPageProps): VNode {
  const task = useTask();
  const [loaded, refresh] = usePolled(() => call(listHouses), [], POLL_MS);
  const [removing, setRemoving] = useState<PublishedHouse | null>(null);
  const [news, setNews] = useState('');
  const editable = mayChange(staff);
  const change = (work: () => Promise<unknown>): void => {
    setNews('');
    task.run(() => work().finally(refresh));
  };
  const usersOf = ({ groups, usedByOthers }: PublishedHouse): string[] => [
    ...staff.groups.filter(({ id }) => groups.includes(id)).map(({ name }) => name),
    ...(usedByOthers ? [t('schoolHouses.otherGroups')] : []),
  ];
  const published = loaded.status === 'ready' ? loaded.value : null;
  return (
    <SchoolFrame
      tab="manage"
      title={t('schoolHouses.title')}
      chooser={editable}
      failure={task.failure ?? (loaded.status === 'failed' ? explainTaskError(loaded.error) : null)}
    >
      {published && editable && group && (
        <Section
          id="group-houses"
          title={t('schoolHouses.ofGroup', { group: group.name })}
          about={t('schoolHouses.ofGroupAbout')}
        >
          <GroupChoices games={games} group={group.id} published={published} change={change} />
        </Section>
      )}
      {published && editable && (
        <PublishForm
          {...{ games, houses, group, published }}
          task={{ ...task, run: (work) => change(() => Promise.resolve(work())) }}
          onPublished={(name) => setNews(t('schoolHouses.published', { name }))}
        />
      )}
      <p role="status" class="houses-news">
        {news}
      </p>
      <PagedTable
        name="houses"
        headings={[
          t('schoolHouses.house'),
          t('schoolHouses.revision'),
          t('schoolHouses.groups'),
          t('schoolHouses.actions'),
        ]}
        rows={published ?? []}
        cells={(house) => [
          <>
            <b>{houseName(house)}</b>
            <small>{tDynamic(`game.${house.game}.name`)}</small>
          </>,
          <>
            {house.revision}
            <small>{formatFullDay(house.updatedAt)}</small>
          </>,
          usersOf(house).join(t('listSeparator')),
          <div key="actions" class="buttons">
            <PathButton
              path={isPacked(house.setting) ? ['house', house.setting] : ['houses', house.game, 'card', house.setting]}
            >
              {t('schoolHouses.view')}
            </PathButton>
            {editable && usersOf(house).length === 0 && (
              <ActionButton id="remove" onClick={() => setRemoving(house)}>
                {t('schoolHouses.remove')}
              </ActionButton>
            )}
          </div>,
        ]}
      />
      {removing && (
        <Confirm
          title={t('schoolHouses.removeTitle', { name: houseName(removing) })}
          warning={t('schoolHouses.removeWarning')}
          action={t('schoolHouses.remove')}
          onConfirm={() =>
            change(() => call(removeHouse, { params: { house: removing.id }, body: { revision: removing.revision } }))
          }
          onClose={() => setRemoving(null)}
        />
      )}
    </SchoolFrame>
  );
}
