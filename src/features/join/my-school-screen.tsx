import type { VNode } from 'preact';
import type { ScreenProps } from '../../game-api/screen';
import { t } from '../../i18n';
import { isAtSchool } from '../../storage/browser/at-school';
import { currentMembership, memberships, type Membership } from '../../storage/school/membership';
import { briefing, startSync } from '../../storage/school/sync';
import { Loading } from '../../ui/error-page';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { nameAndBadge } from '../exam/shared/name-and-badge';
import { SchoolPage } from '../homework/school-page';
import { DevicePanel } from '../settings/shared/device-page';
import { BringPractice } from './bring-practice';
import { LeavePanel } from './leave-panel';
import { SendingPanel } from './sending-panel';

function Joined({ member, isNew }: { member: Membership; isNew: boolean }): VNode {
  const known = useSignalValue(briefing);
  const isSignedIn = member.state === 'in';
  const place = [known?.schoolName, known?.group?.name].filter(Boolean).join(t('dot'));
  return (
    <>
      <DevicePanel title={known ? nameAndBadge(known.person) : member.name}>
        {place && <p>{place}</p>}
        {!isSignedIn && (
          <>
            <p class="notice" data-signed-out>
              {t('refusal.signedOut_learner')}
            </p>
            <PathButton path={['join']} look="button primary">
              {t('join.mine.again')}
            </PathButton>
          </>
        )}
        {isSignedIn && isNew && (
          <>
            <p class="device-outcome" data-welcome>
              {t('join.mine.welcome')}
            </p>
            <PathButton path={[]} look="button primary">
              {t('join.mine.start')}
            </PathButton>
          </>
        )}
        {!isSecureContext && (
          <p class="quiet" data-plain-http>
            {t('join.mine.plainHttp')}
          </p>
        )}
      </DevicePanel>
      <SendingPanel member={member} />
      {isSignedIn && <BringPractice />}
      {!(isNew && isSignedIn) && <LeavePanel isSignedIn={isSignedIn} />}
    </>
  );
}

/** `#/my-school`, and `#/my-school/welcome` straight after joining. */
export function MySchoolScreen({ address }: ScreenProps): VNode {
  const started = useLoaded(async () => isAtSchool() && startSync(), []);
  useSignalValue(memberships);
  if (started.status === 'loading') return <Loading />;
  const member = currentMembership();
  return (
    <SchoolPage tab="my-school">
      <div class="device-column joining">
        {member ? (
          <Joined member={member} isNew={address.path[1] === 'welcome'} />
        ) : (
          <section class="device-panel">
            <p>{t('join.mine.notJoined')}</p>
            <PathButton path={['join']} look="button primary">
              {t('join.title')}
            </PathButton>
          </section>
        )}
      </div>
    </SchoolPage>
  );
}
