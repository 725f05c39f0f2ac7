import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import {
  CLASS_CODE_HOURS,
  closeClassCode,
  openClassCode,
  readAdmissions,
  type JoinCode,
} from '../../../school/access/admission-routes';
import { call } from '../../../storage/school/client';
import { ActionButton } from '../../../ui/controls';
import { RadioGroup, Section, Select } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { useTask } from '../../supervisor/shared/use-task';
import { NoGroup } from '../shell/no-group';
import type { SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { publicOrigins } from './addresses';
import { CodeCard } from './code-card';
import { OnlyHereNotice, troubleOf, valueOf } from './page-parts';
import { WaitingList, type Change } from './waiting-list';

const POLL_MS = 2000;

function CodeControls({ group, code, change }: { group: string; code: JoinCode | null; change: Change }): VNode {
  const [hours, setHours] = useState<(typeof CLASS_CODE_HOURS)[number]>(24);
  const params = { group };
  return (
    <div class="stack">
      <RadioGroup
        name="hours"
        label={t('schoolAccess.join.lasts')}
        value={hours}
        values={CLASS_CODE_HOURS}
        words={(each) => t(`schoolAccess.join.hours.${each}`)}
        onChange={setHours}
      />
      <div class="buttons">
        <ActionButton
          id="open-code"
          look={code ? '' : 'primary'}
          onClick={() => change(() => call(openClassCode, { params, body: { hours } }))}
        >
          {t('schoolAccess.join.newCode')}
        </ActionButton>
        {code && (
          <ActionButton id="close-code" onClick={() => change(() => call(closeClassCode, { params }))}>
            {t('schoolAccess.join.close')}
          </ActionButton>
        )}
      </div>
    </div>
  );
}

function JoinGroup({ staff, chooseGroup, id }: SchoolPageProps & { id: string }): VNode {
  const [polled, refresh] = usePolled(() => call(readAdmissions, { params: { group: id } }), [id], POLL_MS);
  const { busy, failure, run } = useTask();
  const origins = publicOrigins(staff);
  const [origin, setOrigin] = useState(origins[0]);
  // The homework that comes next is for this group.
  useEffect(() => chooseGroup(id), [id]);
  const change: Change = (work) => run(() => work().finally(refresh));
  const admissions = valueOf(polled);
  const joined = admissions?.roster.filter((line) => line.group === id && line.hasTablet).length ?? 0;
  const name = staff.groups.find((group) => group.id === id)?.name ?? '';
  const actions = admissions && (
    <>
      {joined > 0 && (
        <PathButton path={['school', 'homework']} look={admissions.requests.length > 0 ? 'button' : 'button primary'}>
          {t('schoolAccess.join.next')}
        </PathButton>
      )}
      <PathButton path={['school', 'group', id]}>{t('schoolAccess.join.manage')}</PathButton>
    </>
  );
  return (
    <SchoolFrame
      tab="class"
      title={t('schoolAccess.join.title', { name })}
      {...{ actions }}
      failure={failure ?? troubleOf(polled)}
    >
      {origins.length === 0 && <OnlyHereNotice />}
      {admissions && (
        <div class="join-columns">
          {admissions.code ? (
            <CodeCard kind="class" origin={origin} code={admissions.code} />
          ) : (
            <Section id="closed" title={t('schoolAccess.join.closed')} about={t('schoolAccess.join.closedAbout')}>
              <CodeControls group={id} code={null} change={change} />
            </Section>
          )}
          <div class="stack">
            <WaitingList group={id} {...{ admissions, joined, busy, change }} />
            {admissions.code && (
              <details class="fold">
                <summary>{t('schoolAccess.join.options')}</summary>
                <CodeControls group={id} code={admissions.code} change={change} />
              </details>
            )}
            {origins.length > 1 && (
              <Select
                name="origin"
                label={t('schoolAccess.join.otherAddress')}
                value={origin}
                values={origins}
                words={String}
                onChange={setOrigin}
              />
            )}
            {origin?.startsWith('http:') && <small class="quiet">{t('schoolAccess.join.plainHttp')}</small>}
          </div>
        </div>
      )}
    </SchoolFrame>
  );
}

/** `#/school/join/<group>`, which is meant for a projector. */
export function JoinPage(props: SchoolPageProps): VNode {
  const id = props.id ?? props.group?.id;
  if (id) return <JoinGroup {...props} id={id} />;
  return (
    <SchoolFrame tab="class">
      <NoGroup />
    </SchoolFrame>
  );
}
