import type { VNode } from 'preact';
import { addWords, t } from '../../text';
import { device } from '../../text/en/device';
import { Icon } from '../parts/icon';
import { PathButton } from '../parts/path-button';
import { useLoaded } from '../use-loaded';
import './device-buttons.css';
import { currentLearner } from './learner';
import { learners } from '../../storage/device';

addWords('device', device);

/** Who is learning, and the way to the settings. */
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
