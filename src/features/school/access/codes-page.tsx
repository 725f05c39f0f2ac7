import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { listMembers, makePersonalCodes, type JoinCode, type Member } from '../../../school/access/admission-routes';
import { PERSONAL_CODE_DAYS } from '../../../school/access/codes';
import { call } from '../../../storage/school/client';
import { ActionButton } from '../../../ui/controls';
import { Section } from '../../../ui/fields';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { useTask } from '../../supervisor/shared/use-task';
import type { SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { publicOrigins } from './addresses';
import { CodeCard } from './code-card';
import { OnlyHereNotice, troubleOf, valueOf } from './page-parts';

/** `#/school/codes/<group>`: a sheet of personal codes, to print and cut up. */
export function CodesPage({ staff, id: group = '' }: SchoolPageProps): VNode {
  const [polled] = usePolled(() => call(listMembers, { params: { group } }), [group]);
  const [cards, setCards] = useState<readonly { member: Member; code: JoinCode }[]>([]);
  const { busy, failure, run } = useTask();
  const [origin] = publicOrigins(staff);
  const members = valueOf(polled);
  const make = async (people: readonly Member[]): Promise<void> => {
    const codes = await call(makePersonalCodes, { params: { group }, body: { people: people.map(({ id }) => id) } });
    setCards(
      people.flatMap((member) => codes.filter(({ person }) => person === member.id).map((code) => ({ member, code }))),
    );
  };
  const offer = (id: 'missing' | 'everyone', people: readonly Member[]): VNode => (
    <ActionButton
      id={`codes-${id}`}
      look={id === 'missing' ? 'primary' : ''}
      disabled={busy || people.length === 0}
      onClick={() => run(() => make(people))}
    >
      {t(`schoolAccess.codes.${id}`, { count: people.length })}
    </ActionButton>
  );
  const actions = cards.length > 0 && (
    <ActionButton id="print" look="primary" onClick={() => print()}>
      {t('schoolAccess.codes.print')}
    </ActionButton>
  );
  return (
    <SchoolFrame
      tab="manage"
      back={['group', group]}
      title={t('schoolAccess.codes.title')}
      {...{ actions }}
      failure={failure ?? troubleOf(polled)}
    >
      {!origin && <OnlyHereNotice />}
      {members && cards.length === 0 && (
        <Section id="codes" title={staff.groups.find(({ id }) => id === group)?.name ?? ''}>
          <p>{t('schoolAccess.codes.about', { days: PERSONAL_CODE_DAYS })}</p>
          <div class="buttons">
            {offer(
              'missing',
              members.filter(({ tablets }) => tablets.length === 0),
            )}
            {offer('everyone', members)}
          </div>
        </Section>
      )}
      {cards.length > 0 && (
        <>
          <p class="notice gentle">{t('schoolAccess.codes.shownOnce')}</p>
          <div class="code-sheet">
            {cards.map(({ member, code }) => (
              <CodeCard key={member.id} kind="personal" {...{ origin, code }}>
                <h2>{nameAndBadge(member)}</h2>
              </CodeCard>
            ))}
          </div>
        </>
      )}
    </SchoolFrame>
  );
}
