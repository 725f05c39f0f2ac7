import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { CATCH_UP_MINUTES } from '../../../school/room/gaps';
import { Section } from '../../../ui/fields';

/** What the school can check, and what only the supervisor can. */
export function WhatRemains(): VNode {
  return (
    <Section id="what-remains" title={t('room.know.title')}>
      <ul class="room-points">
        <li>{t('room.know.seed')}</li>
        <li>{t('room.know.network', { minutes: CATCH_UP_MINUTES })}</li>
        {location.protocol === 'http:' && <li>{t('room.know.plainHttp')}</li>}
        <li>{t('room.know.swap')}</li>
        <li>{t('room.know.late')}</li>
      </ul>
    </Section>
  );
}
