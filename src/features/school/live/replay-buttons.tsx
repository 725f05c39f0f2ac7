import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { PathButton } from '../../../ui/path-button';
import { replayPath } from './paths';

export function ReplayButtons({ place }: { place: Parameters<typeof replayPath>[1] }): VNode {
  return (
    <div class="buttons">
      <PathButton path={replayPath('replay', place)}>{t('live.replay.open')}</PathButton>
      <PathButton path={replayPath('projector', place)}>{t('live.replay.project')}</PathButton>
    </div>
  );
}
