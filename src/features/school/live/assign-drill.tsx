import type { VNode } from 'preact';
import { localDay } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatCalendarDay } from '../../../i18n/format';
import { assign } from '../../../school/homework/routes';
import type { SetDrill } from '../../../school/live/routes';
import { lessonAskedIn } from '../../../school/practice/question-record';
import { call } from '../../../storage/school/client';
import { addDays } from '../../../study/days';
import { ActionButton } from '../../../ui/controls';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { mayChange } from '../shell/page-props';
import { useStaff } from '../shell/staff-context';
import type { Live } from './use-live';

interface AssignDrillProps {
  readonly group: string | null;
  readonly game: string;
  readonly skill: string;
  /** Left out, it is for the whole group. */
  readonly person?: string | undefined;
  readonly drills: readonly SetDrill[];
  readonly task: Live<object>['task'];
}

/** One tap sets a drill of one skill, or a lesson again, as homework, due tomorrow. Once it is set, the button leads to that homework. */
export function AssignDrill({ group, game, skill, person, drills, task }: AssignDrillProps): VNode | null {
  const { staff } = useStaff();
  const set = drills.find((each) => each.game === game && each.skill === skill && (each.person ?? person) === person);
  if (set) {
    return (
      <PathButton path={['school', 'homework', set.assignment]} look="button assigned">
        <Icon name="tick" />
        <span>
          {t('live.drill.assigned')}
          <small>
            {(set.items === null ? t('live.kind.lesson') : t('live.drill.items', { count: set.items })) +
              t('dot') +
              t('live.drill.due', { day: formatCalendarDay(set.due) })}
          </small>
        </span>
      </PathButton>
    );
  }
  if (group === null || !mayChange(staff)) return null;
  const lesson = lessonAskedIn(skill);
  const send = (): Promise<unknown> =>
    call(assign, {
      params: { group },
      body: {
        game,
        tasks: [lesson === null ? { kind: 'skill', skill } : { kind: 'lesson', lesson }],
        due: addDays(localDay(Date.now()), 1),
        timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        ...(person !== undefined && { people: [person] }),
      },
    });
  return (
    <ActionButton id="assign-drill" disabled={task.busy} onClick={() => task.run(send)}>
      {t(`live.${lesson === null ? 'drill' : 'again'}.${person === undefined ? 'toClass' : 'toOne'}`)}
    </ActionButton>
  );
}
