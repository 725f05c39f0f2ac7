import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { askToPersist } from '../../storage/browser/persistence';
import { currentLearner, readLastBackup } from '../../storage/browser/preferences';
import { learners } from '../../storage/device';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { applyUpdate, offlineState } from '../settings/service-worker';

/** About one session's work. With fewer records to lose, a warning would only annoy. */
const MIN_RECORDS_TO_WARN = 20;
/** Safari clears a site after this long without a visit. */
const WEEK_MS = 7 * 24 * 60 * 60_000;

/** Firefox asks the user before it makes storage persistent, so this waits until there are records to keep. */
async function isAtRisk(learner: string): Promise<boolean> {
  const count = await learners.countRecords(learner, MIN_RECORDS_TO_WARN);
  if (count === 0 || (await askToPersist())) return false;
  return count >= MIN_RECORDS_TO_WARN && Math.abs(Date.now() - (readLastBackup() ?? 0)) > WEEK_MS;
}

function UpdateOffer(): VNode {
  const [blocked, setBlocked] = useState(false);
  return (
    <div class="notice device-news">
      <p role="status">{t(blocked ? 'device.update.otherPages' : 'device.update.ready')}</p>
      <button
        type="button"
        class="button"
        data-update
        onClick={() => void applyUpdate().then((applied) => setBlocked(!applied))}
      >
        {t('device.update.take')}
      </button>
    </div>
  );
}

/** Offers an update, or warns that a backup is needed. Only the home screen shows it, so that it interrupts nothing. */
export function DeviceNotice(): VNode | null {
  const atRisk = useLoaded(() => isAtRisk(currentLearner()), []);
  const offline = useSignalValue(offlineState);
  if (offline === 'update') return <UpdateOffer />;
  if (atRisk.status !== 'ready' || !atRisk.value) return null;
  return (
    <div class="notice device-news" data-at-risk>
      <p>{t('device.atRisk')}</p>
      <PathButton path={['settings']}>{t('device.backUp')}</PathButton>
    </div>
  );
}
