import type { VNode } from 'preact';
import { t } from '../../i18n';
import { PathButton } from '../../ui/path-button';
import './words/en/worksheets';

/** Opens a new worksheet for the game and the house that this device is set to. */
export function WorksheetButton(): VNode {
  return (
    <div class="buttons">
      <PathButton path={['classroom', 'sheet']}>{t('learn.printWorksheets')}</PathButton>
    </div>
  );
}
