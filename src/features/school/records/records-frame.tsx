import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../../i18n';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { mayChange, type FrameProps } from '../../supervisor/shared/supervisor-data';
import { explainTaskError } from '../../supervisor/shared/use-task';
import { NoGroup } from '../shell/no-group';
import { SchoolFrame } from '../shell/school-frame';
import { useStaff } from '../shell/staff-context';
import { useEveryGroup } from './every-group';

/** Why the lists could not be brought up to date, or null. */
export const Trouble = createContext<unknown>(null);

function EmptyRoster({ group, changes }: { group: string; changes: boolean }): VNode {
  return (
    <Section id="empty-roster" title={t('schoolRecords.empty.title')}>
      {changes && (
        <>
          <p>{t('schoolRecords.empty.about')}</p>
          <PathButton path={['school', 'join', group]} look="button primary">
            {t('schoolRecords.empty.join')}
          </PathButton>
        </>
      )}
    </Section>
  );
}

/** The school's frame around a supervisor's page. The class view of exams is reached from Results. */
export function RecordsFrame({ data, tab, title, actions, failure, children }: FrameProps): VNode {
  const { group } = useStaff();
  const every = useEveryGroup();
  const trouble = useContext(Trouble);
  const isList = title === undefined && tab !== 'exams';
  return (
    <SchoolFrame
      tab={tab === 'class' ? 'results' : tab === 'about' ? 'manage' : tab}
      title={tab === 'class' ? t('supervisor.tab.class') : title}
      chooser={isList && every}
      actions={actions}
      failure={failure ?? (trouble ? explainTaskError(trouble) : null)}
    >
      {isList && !group && <NoGroup />}
      {isList && group && tab === 'roster' && data.people.length === 0 && (
        <EmptyRoster group={group.id} changes={mayChange(data)} />
      )}
      {isList && group && tab === 'results' && every.chosen && mayChange(data) && (
        <p class="quiet">{t('schoolRecords.filedIn', { name: group.name })}</p>
      )}
      {children}
    </SchoolFrame>
  );
}
