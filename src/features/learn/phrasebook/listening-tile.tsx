import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { PathButton } from '../../../ui/path-button';
import '../words/en/phrasebook';

/** The listening drill, as an item of the list of drills. */
export function ListeningTile(): VNode {
  const title = t('phrasebook.drill.title');
  return (
    <li class="learn-panel drill-tile">
      <div>
        <h2>{title}</h2>
        <p class="small-print">{t('phrasebook.drill.about')}</p>
      </div>
      <div class="drill-start">
        <PathButton
          path={['phrasebook', 'listen']}
          look="button primary"
          label={t('learn.drills.startNamed', { title })}
        >
          {t('learn.drills.start')}
        </PathButton>
      </div>
    </li>
  );
}
