import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { locale } from '../../../i18n/format';
import type { ClassMember } from '../../../school/live/routes';
import { ActionButton } from '../../../ui/controls';
import { PathButton } from '../../../ui/path-button';
import { SearchField } from '../../supervisor/shared/table-and-search';
import { isWorking, type Names } from './names';
import { formatAgo } from './times';

const PAGE_SIZE = 36;

export function formatPractised({ lastPractised }: ClassMember, now: number): string {
  return lastPractised === null
    ? t('live.neverPractised')
    : t('live.practised', { ago: formatAgo(lastPractised, now) });
}

function rankOf(member: ClassMember): number {
  return isWorking(member) ? 0 : member.activity === null ? 2 : 1;
}

/** Those who are working come first. */
export function MemberTiles({
  members,
  names,
  now,
}: {
  members: readonly ClassMember[];
  names: Names;
  now: number;
}): VNode {
  const [shown, setShown] = useState(PAGE_SIZE);
  const [search, setSearch] = useState('');
  const collator = new Intl.Collator(locale());
  const wanted = search.trim().toLowerCase();
  const found = members
    .filter(({ name, badge }) => `${name} ${badge}`.toLowerCase().includes(wanted))
    .sort((a, b) => rankOf(a) - rankOf(b) || collator.compare(a.name, b.name));
  return (
    <>
      {members.length > PAGE_SIZE && <SearchField value={search} onChange={setSearch} />}
      <ul class="member-tiles">
        {found.slice(0, shown).map((member) => (
          <li key={member.id} data-member={member.id} data-working={isWorking(member)}>
            <PathButton path={['school', 'learner', member.id]} look="member-tile">
              <span>
                <b>{member.name}</b>
                {member.stuck.length > 0 && <span class="badge major">{t('live.stuck.title')}</span>}
              </span>
              <small class="presence">{names.presence(member)}</small>
              {!isWorking(member) && <small>{formatPractised(member, now)}</small>}
            </PathButton>
          </li>
        ))}
      </ul>
      {found.length > shown && (
        <ActionButton id="more" onClick={() => setShown(shown * 3)}>
          {t('supervisor.more', { shown, all: found.length })}
        </ActionButton>
      )}
    </>
  );
}
