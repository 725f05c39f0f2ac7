import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ObservedTest } from '../../../certify/observation/observed-test';
import { personMatcher, type Identity } from '../../../certify/people/identity';
import { t } from '../../../i18n';
import { PathButton } from '../../../ui/path-button';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { mayChange, type SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { SearchField } from '../shared/table-and-search';
import { ObservedTable } from './observed-table';

export function ObservedPage({ data }: { data: SupervisorData }): VNode {
  const [search, setSearch] = useState('');
  const people = new Map(data.people.map((person) => [person.id, person]));
  const whose = (test: ObservedTest): Identity => people.get(test.person) ?? { name: t('observed.nobody'), badge: '' };
  const matches = personMatcher(search);
  const found = data.observedTests.filter((test) => matches(whose(test)));
  return (
    <SupervisorFrame
      data={data}
      tab="observed"
      actions={
        mayChange(data) && (
          <PathButton path={[data.root, 'observe']} look="button primary">
            {t('observed.start.button')}
          </PathButton>
        )
      }
    >
      <p class="quiet">
        {t('observed.about')} {t('observed.noCertificate')}
      </p>
      {data.observedTests.length > 0 && <SearchField value={search} onChange={setSearch} />}
      <ObservedTable data={data} tests={found} nameOf={(test) => nameAndBadge(whose(test))} />
      {found.length === 0 && <p>{t(search ? 'supervisor.roster.none' : 'observed.none')}</p>}
    </SupervisorFrame>
  );
}
