import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentLanguage, t } from '../../../i18n';
import { LANGUAGE_NAMES } from '../../../i18n/languages';
import { createGroup, listGroups } from '../../../school/access/group-routes';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { PathButton } from '../../../ui/path-button';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { useTask } from '../../supervisor/shared/use-task';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { GroupFields, type GroupDraft } from './group-form';
import { PanelForm, troubleOf, valueOf } from './page-parts';

export function GroupsPage({ staff, reload }: SchoolPageProps): VNode {
  const [polled] = usePolled(() => call(listGroups), []);
  const [draft, setDraft] = useState<GroupDraft>({ name: '', language: currentLanguage() });
  const { busy, failure, run } = useTask();
  const create = async (): Promise<void> => {
    const { id } = await call(createGroup, { body: draft });
    await reload();
    navigate(urlOfPath('school', 'join', id));
  };
  const headings = (['name', 'people', 'language', 'supervisors'] as const).map((key) =>
    t(`schoolAccess.groups.${key}`),
  );
  return (
    <SchoolFrame tab="manage" title={t('school.place.groups.name')} failure={failure ?? troubleOf(polled)}>
      <p class="quiet">{t('schoolAccess.groups.about')}</p>
      <PagedTable
        name="groups"
        headings={mayChange(staff) ? [...headings, t('schoolAccess.join.code')] : headings}
        rows={valueOf(polled) ?? []}
        cells={({ id, name, people, language, supervisors }) => [
          <PathButton path={['school', 'group', id]} look="opener">
            {name}
          </PathButton>,
          people,
          LANGUAGE_NAMES[language],
          supervisors.map((each) => each.name).join(t('listSeparator')) || '–',
          ...(mayChange(staff)
            ? [<PathButton path={['school', 'join', id]}>{t('schoolAccess.join.open')}</PathButton>]
            : []),
        ]}
      />
      {mayChange(staff) && polled.status !== 'loading' && (
        <PanelForm
          id="new-group"
          title={t('schoolAccess.groups.new')}
          action={t('schoolAccess.groups.make')}
          busy={busy}
          onSubmit={() => run(create)}
        >
          <GroupFields draft={draft} onChange={setDraft} />
        </PanelForm>
      )}
    </SchoolFrame>
  );
}
