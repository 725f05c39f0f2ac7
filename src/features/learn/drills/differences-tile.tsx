import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { PathButton } from '../../../ui/path-button';
import type { Study } from '../study';

export function DifferencesTile({ study: { houses, settings } }: { study: Study }): VNode | null {
  const own = houses.find(({ setting }) => setting === settings.house);
  const others = houses.filter((house) => house !== own);
  const [from, setFrom] = useState(others[0]?.id);
  if (!own || from === undefined) return null;
  const title = t('learn.drills.differences');
  return (
    <li class="learn-panel drill-tile" data-drill="differences">
      <div>
        <h2>{title}</h2>
        <p class="small-print">{t('learn.drills.differencesAbout')}</p>
      </div>
      <div class="drill-start">
        <PathButton
          path={['drill', 'differences', from, own.id]}
          look="button primary"
          label={t('learn.drills.startNamed', { title })}
        >
          {t('learn.drills.start')}
        </PathButton>
        <select
          aria-label={t('learn.drills.from')}
          value={from}
          onChange={(event) => setFrom(event.currentTarget.value)}
        >
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
    </li>
  );
}
