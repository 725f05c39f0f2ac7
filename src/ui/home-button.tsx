import type { VNode } from 'preact';
import { t } from '../i18n';
import { navigate, urlOfPath } from './address';
import { IconButton } from './icon';

/** It stands in the top left corner of a page. */
export function HomeButton(): VNode {
  return <IconButton icon="home" label={t('goHome')} onClick={() => navigate(urlOfPath())} />;
}
