import type { VNode } from 'preact';
import { t } from '../../i18n';
import { currentLearner } from '../../storage/browser/preferences';
import { learners } from '../../storage/device';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';
import '../settings/words/en/device';
import './device-buttons.css';

/** The buttons for the current learner and for the settings. */
export function DeviceButtons(): VNode {
  const learner = useLoaded(() => learners.enrol(currentLearner()), []);
  const name = learner.status === 'ready' ? learner.value.names.at(-1) : undefined;
  return (
    <>
      <PathButton path={['learners']} look="button device-button" label={name && t('device.learnerIs', { name })}>
        <Icon name="learner" />
        <span>{name ?? t('device.learners')}</span>
      </PathButton>
      <PathButton path={['settings']} look="button device-button">
        <Icon name="settings" />
        <span>{t('device.settings')}</span>
      </PathButton>
    </>
  );
}
