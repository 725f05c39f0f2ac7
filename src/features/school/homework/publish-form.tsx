import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error';
import { gameOfHouseFile, houseInFile, parseHouse } from '../../../formats/house-file';
import { MAX_JSON_BYTES } from '../../../formats/json';
import { parseJsonFile } from '../../../formats/json-file';
import { t, tDynamic, withWords } from '../../../i18n';
import { addHouse, chooseHouse, reviseHouse, type PublishedHouse } from '../../../school/homework/house-routes';
import { call } from '../../../storage/school/client';
import { ActionButton, Checkbox, FileButton } from '../../../ui/controls';
import { Section, Select } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { houseName } from '../../homework/task-words';
import { readBytes } from '../../supervisor/shared/files';
import type { Task } from '../../supervisor/shared/use-task';
import type { SchoolPageProps } from '../shell/page-props';

/** A house that could be published. */
interface Source {
  readonly id: string;
  readonly from: 'file' | 'own' | 'builtIn';
  readonly name: string;
  readonly house: string | Record<string, unknown>;
}

interface PublishFormProps extends Pick<SchoolPageProps, 'games' | 'houses' | 'group'> {
  readonly published: readonly PublishedHouse[];
  readonly task: Task;
  readonly onPublished: (name: string) => void;
}

export function PublishForm({ games, houses, group, published, task, onPublished }: PublishFormProps): VNode {
  const [game, setGame] = useState(games[0]?.id ?? '');
  const [file, setFile] = useState<Source & { game: string }>();
  const [chosen, setChosen] = useState<{ source?: string; target?: string }>({});
  const [forGroup, setForGroup] = useState(true);
  const own = useLoaded(() => houses.list(game), [game]);
  const gameUi = games.find(({ id }) => id === game);

  const sources: Source[] = [
    ...(file?.game === game ? [file] : []),
    ...(own.status === 'ready' ? own.value.records : []).map(({ id, house }): Source => ({
      id,
      from: 'own',
      name: house.name,
      house,
    })),
    ...(gameUi?.houses ?? []).map((id): Source => ({
      id,
      from: 'builtIn',
      name: tDynamic(`game.${game}.house.${id}`),
      house: id,
    })),
  ];
  const source = sources.find(({ id }) => id === chosen.source) ?? sources[0];
  const ofGame = published.filter((each) => each.game === game);
  const revisable = ofGame.filter(({ usedByOthers }) => !usedByOthers);
  const target = revisable.find((each) =>
    chosen.target === undefined ? houseName(each) === source?.name : each.id === chosen.target,
  );

  const openFile = async (picked: File): Promise<void> => {
    const json = parseJsonFile(await readBytes(picked, MAX_JSON_BYTES));
    const named = gameOfHouseFile(json);
    const { rules } = (await games.find(({ id }) => id === named)?.loadHouses()) ?? {};
    if (!rules) throw new InputError('noSuchGame', { name: named });
    const house = parseHouse(houseInFile(json, named), rules);
    setFile({ id: 'file', from: 'file', game: named, name: house.name, house: { ...house } });
    setGame(named);
    setChosen({});
  };

  const publish = async ({ house, name }: Source): Promise<void> => {
    // The game's words explain why its rules refuse a house.
    await withWords(Promise.resolve(gameUi?.loadHouses()));
    if (target) await call(reviseHouse, { params: { house: target.id }, body: { revision: target.revision, house } });
    const { id } = target ?? (await call(addHouse, { body: { game, house } }));
    const was = ofGame.find(({ groups }) => group && groups.includes(group.id))?.id ?? null;
    if (group && forGroup && was !== id)
      await call(chooseHouse, { params: { group: group.id }, body: { game, house: id, was } });
    onPublished(name);
  };

  const describeSource = (id: string): string => {
    const { from = 'builtIn', name = '' } = sources.find((each) => each.id === id) ?? {};
    return t(`schoolHouses.from.${from}`, { name });
  };
  const describeTarget = (id: string): string => {
    const house = revisable.find((each) => each.id === id);
    return house
      ? t('schoolHouses.asRevision', { name: houseName(house), revision: house.revision + 1 })
      : t('schoolHouses.asNew');
  };
  return (
    <Section id="publish" title={t('schoolHouses.publish')} about={t('schoolHouses.publishAbout')}>
      <div class="fields">
        <Select
          name="game"
          label={t('setHomework.game')}
          value={game}
          values={games.map(({ id }) => id)}
          words={(id) => tDynamic(`game.${id}.name`)}
          onChange={(id) => {
            setGame(id);
            setChosen({});
          }}
        />
        <Select
          name="source"
          label={t('schoolHouses.house')}
          value={source?.id ?? ''}
          values={sources.map(({ id }) => id)}
          words={describeSource}
          onChange={(id) => setChosen({ source: id })}
        />
        {revisable.length > 0 && (
          <Select
            name="target"
            label={t('schoolHouses.as')}
            value={target?.id ?? ''}
            values={['', ...revisable.map(({ id }) => id)]}
            words={describeTarget}
            onChange={(id) => setChosen({ ...chosen, target: id })}
          />
        )}
        {group && (
          <Checkbox name="for-group" checked={forGroup} onChange={setForGroup}>
            {t('schoolHouses.useFor', { group: group.name })}
          </Checkbox>
        )}
      </div>
      <div class="buttons">
        <ActionButton
          id="publish"
          look="primary"
          disabled={task.busy}
          onClick={() => source && task.run(() => publish(source))}
        >
          {t('schoolHouses.publishNow')}
        </ActionButton>
        <FileButton
          label={t('schoolHouses.openFile')}
          onFiles={([picked]) => picked && task.run(() => openFile(picked))}
        />
        <PathButton path={['houses', game]}>{t('schoolHouses.editor')}</PathButton>
      </div>
    </Section>
  );
}
