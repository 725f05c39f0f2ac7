import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import {
  cancelPersonalCode,
  cutOffTablet,
  makePersonalCode,
  readMember,
  type JoinCode,
} from '../../../school/access/admission-routes';
import { PERSONAL_CODE_DAYS } from '../../../school/access/codes';
import { call } from '../../../storage/school/client';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { Section } from '../../../ui/fields';
import { ShareLink } from '../../../ui/share-link';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { useTask } from '../../supervisor/shared/use-task';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { PersonTabs } from '../shell/person-tabs';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { linkAt, publicOrigins } from './addresses';
import { CodeCard } from './code-card';
import { deviceName } from './device-name';
import { OnlyHereNotice, troubleOf, valueOf } from './page-parts';

/** `#/school/devices/<person>`: their tablets, and their personal code. */
export function DevicesPage({ staff, id = '' }: SchoolPageProps): VNode {
  const [polled, refresh] = usePolled(() => call(readMember, { params: { person: id } }), [id]);
  const [made, setMade] = useState<JoinCode | null>(null);
  const [cutting, setCutting] = useState<{ id: string; number: number } | null>(null);
  const { busy, failure, run } = useTask();
  const member = valueOf(polled);
  const frame = { tab: 'roster', failure: failure ?? troubleOf(polled) } as const;
  if (!member) return <SchoolFrame {...frame} title={t('schoolAccess.tablets.title')} />;

  const change = (work: () => Promise<unknown>): void => run(() => work().finally(refresh));
  const params = { person: member.id };
  const [origin] = publicOrigins(staff);
  // It leaves the screen once it has been used, cancelled or replaced.
  const code = made?.expiresAt === member.codeUntil ? made : null;
  const headings = (['device', 'joined', 'seen', 'access'] as const).map((key) => t(`schoolAccess.tablets.${key}`));
  return (
    <SchoolFrame {...frame} title={nameAndBadge(member)}>
      <PersonTabs person={member.id} />
      <Section id="tablets" title={t('schoolAccess.tablets.title')}>
        {member.tablets.length === 0 && <p>{t('schoolAccess.tablets.none')}</p>}
        <PagedTable
          name="tablets"
          headings={headings}
          rows={member.tablets
            .toSorted((a, b) => a.joinedAt - b.joinedAt)
            .map((each, i) => ({ ...each, number: i + 1 }))}
          cells={(tablet) => [
            <>
              {t('schoolAccess.tablets.numbered', { number: tablet.number })}
              <small>{deviceName(tablet.device) || t('schoolAccess.tablets.unknown')}</small>
            </>,
            formatDate(tablet.joinedAt),
            formatDate(tablet.seenAt),
            mayChange(staff) ? (
              <ActionButton id="cut-off" onClick={() => setCutting(tablet)}>
                {t('schoolAccess.tablets.cutOff')}
              </ActionButton>
            ) : (
              t('schoolAccess.tablets.signedIn')
            ),
          ]}
        />
      </Section>
      {mayChange(staff) && (
        <Section
          id="code"
          title={t('schoolAccess.codes.one')}
          about={t('schoolAccess.codes.about', { days: PERSONAL_CODE_DAYS })}
        >
          {code && (
            <>
              {!origin && <OnlyHereNotice />}
              <CodeCard kind="personal" {...{ origin, code }} />
              <ShareLink
                url={linkAt(origin, 'join', code.link)}
                label={t('schoolAccess.codes.link')}
                about={t('schoolAccess.codes.linkAbout')}
              />
            </>
          )}
          {!code && member.codeUntil && <p>{t('schoolAccess.codes.unused', { date: formatDate(member.codeUntil) })}</p>}
          <div class="buttons">
            <ActionButton
              id="make-code"
              look={code ? '' : 'primary'}
              disabled={busy}
              onClick={() => change(() => call(makePersonalCode, { params }).then(setMade))}
            >
              {t('schoolAccess.join.newCode')}
            </ActionButton>
            {member.codeUntil && (
              <ActionButton id="cancel-code" onClick={() => change(() => call(cancelPersonalCode, { params }))}>
                {t('schoolAccess.codes.cancel')}
              </ActionButton>
            )}
          </div>
        </Section>
      )}
      {cutting && (
        <Confirm
          title={t('schoolAccess.tablets.cutOffTitle', { number: cutting.number })}
          warning={t('schoolAccess.tablets.cutOffWarning', { name: member.name })}
          action={t('schoolAccess.tablets.cutOff')}
          onConfirm={() => change(() => call(cutOffTablet, { params: { tablet: cutting.id } }))}
          onClose={() => setCutting(null)}
        />
      )}
    </SchoolFrame>
  );
}
