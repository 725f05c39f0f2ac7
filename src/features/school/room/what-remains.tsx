import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { CATCH_UP_MINUTES } from '../../../school/room/gaps';
import { FoldedSection } from '../../../ui/folded-section';

/** What the school can check, and what only the supervisor can. */
export function WhatRemains({ open = false }: { open?: boolean }): VNode {
  return (
    <FoldedSection open={open} id="what-remains" title={t('room.know.title')}>
      <ul class="room-points">
        <li>{t('room.know.seed')}</li>
        <li>{t('room.know.network', { minutes: CATCH_UP_MINUTES })}</li>
        {location.protocol === 'http:' && <li>{t('room.know.plainHttp')}</li>}
        <li>{t('room.know.swap')}</li>
        <li>{t('room.know.late')}</li>
      </ul>
    </FoldedSection>
  );
}
