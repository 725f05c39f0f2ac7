import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isDay, localDay } from '../../../formats/day';
import { defaultSettings } from '../../../game-api/settings';
import { t, tDynamic } from '../../../i18n';
import type { AskedTask } from '../../../school/homework/assignment';
import { minutesFor } from '../../../school/homework/estimate';
import type { GroupHouse } from '../../../school/homework/house-routes';
import { offerOf, type Offer } from '../../../school/homework/offer';
import { assign, groupHomework, MAX_NOTE_LENGTH, type GroupHomework } from '../../../school/homework/routes';
import { call } from '../../../storage/school/client';
import { addDays } from '../../../study/days';
import { navigate, urlOfPath } from '../../../ui/address';
import { ActionButton } from '../../../ui/controls';
import { Select } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { houseName, loadCourses, type CourseWords } from '../../homework/task-words';
import { useTask } from '../../supervisor/shared/use-task';
import { SchoolFrame } from '../shell/school-frame';
import { Audience, DayField, timeZone, Unready, type GroupPageProps } from './parts';
import { firstDraft, TaskFields, tasksOf, type Draft } from './task-fields';

interface Choices {
  readonly homework: GroupHomework;
  readonly house: GroupHouse;
  readonly words: CourseWords;
  readonly offer: Offer;
  readonly estimate: (tasks: readonly AskedTask[]) => number;
}

async function loadChoices({ group, games }: GroupPageProps, chosen: string | undefined): Promise<Choices> {
  const homework = await call(groupHomework, { params: { group: group.id } });
  const game = chosen ?? homework.assignments.toSorted((a, b) => b.setAt - a.setAt)[0]?.game ?? games[0]?.id;
  const house = homework.houses.find((each) => each.game === game);
  const words = house && (await loadCourses(games, [house])).get(house.game);
  if (!house || !words) throw new Error('The school and the app have different games.');
  const roundUi = await words.gameUi.loadRound({ noShift: true });
  const dealt = roundUi.setUp({ ...defaultSettings(words.gameUi), house: house.setting });
  const estimate = (tasks: readonly AskedTask[]): number =>
    Math.ceil(tasks.reduce((sum, task) => sum + minutesFor(words.course, dealt.house, task), 0));
  return { homework, house, words, estimate, offer: offerOf(words.course, dealt.house) };
}

function AssignForm({
  group,
  games,

  choices,
  onGame,
}: GroupPageProps & { choices: Choices; onGame: (game: string) => void }): VNode {
  const { homework, house, words, offer, estimate } = choices;
  const { game } = house;
  const task = useTask();
  const set = useMemo(() => homework.assignments.filter((each) => each.game === game && !each.names), [choices]);
  const [drafts, setDrafts] = useState<Readonly<Record<string, Draft>>>({});
  const [people, setPeople] = useState<string[]>();
  const [due, setDue] = useState(() => addDays(localDay(homework.now), 1));
  const [note, setNote] = useState('');
  const draft = drafts[game] ?? firstDraft(offer, set);
  const tasks = tasksOf(offer, set, draft);
  const lacking = tasks.length === 0 ? 'work' : people?.length === 0 ? 'people' : !isDay(due) && 'due';
  const submit = async (): Promise<void> => {
    const body = { game, tasks, due, note, people, timeZone: timeZone() };
    const { id } = await call(assign, { params: { group: group.id }, body });
    navigate(urlOfPath('school', 'homework', id), 'replace');
  };
  return (
    <SchoolFrame tab="homework" title={t('setHomework.new.title')} chooser failure={task.failure}>
      <div class="form-section">
        <div class="fields">
          <Audience people={homework.people} chosen={people} onChange={setPeople} />
          <DayField name="due" label={t('setHomework.column.due')} value={due} onChange={setDue} />
          <div class="field">
            <Select
              name="game"
              label={t('setHomework.game')}
              value={game}
              values={games.map(({ id }) => id)}
              words={(id) => tDynamic(`game.${id}.name`)}
              onChange={onGame}
            />
            <small class="quiet">{t('setHomework.inHouse', { house: houseName(house) })}</small>
          </div>
          <label class="field">
            <b>{t('setHomework.new.note')}</b>
            <input
              name="note"
              autocomplete="off"
              maxLength={MAX_NOTE_LENGTH}
              value={note}
              onInput={(event) => setNote(event.currentTarget.value)}
            />
          </label>
        </div>
        <TaskFields
          {...{ words, offer, set, draft, estimate }}
          change={(changes) => setDrafts({ ...drafts, [game]: { ...draft, ...changes } })}
        />
      </div>
      <div class="buttons foot">
        <p class="quiet">
          {lacking
            ? t(`setHomework.lacking.${lacking}`)
            : t('setHomework.new.total', { parts: tasks.length, minutes: estimate(tasks) })}
        </p>
        <ActionButton
          id="assign"
          look="primary"
          disabled={task.busy || Boolean(lacking)}
          onClick={() => task.run(submit)}
        >
          {t('setHomework.new.title')}
        </ActionButton>
        <PathButton path={['school', 'homework']}>{t('cancel')}</PathButton>
      </div>
    </SchoolFrame>
  );
}

export function AssignPage(props: GroupPageProps): VNode {
  const [game, setGame] = useState<string>();
  const loaded = useLoaded(() => loadChoices(props, game), [game]);
  if (loaded.status !== 'ready') return <Unready loaded={loaded} title={t('setHomework.new.title')} />;
  return <AssignForm {...props} choices={loaded.value} onGame={setGame} />;
}
