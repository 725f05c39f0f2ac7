import type { VNode } from 'preact';
import { t } from '../../i18n';
import { navigate, urlOfPath } from '../../ui/address';
import { IconButton } from '../../ui/icon';

export function HomeButton(): VNode {
  return <IconButton icon="home" label={t('goHome')} onClick={() => navigate(urlOfPath())} />;
}
