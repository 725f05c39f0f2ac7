import type { VNode } from 'preact';
import { t } from '../../text';
import { go, urlOfPath } from '../address';
import { IconButton } from '../parts/icon';

export function HomeButton(): VNode {
  return <IconButton icon="home" label={t('goHome')} onClick={() => go(urlOfPath())} />;
}
