import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import type { LastRestore } from '../../../storage/backup/undo';
import { tallyLines } from './restore-words';

interface UndoProps {
  readonly last: LastRestore;
  /** True when the page already says what the restore did. */
  readonly summaryShown: boolean;
  readonly onUndo: () => void;
}

export function UndoRestore({ last: { at, report }, summaryShown, onUndo }: UndoProps): VNode {
  const [asking, setAsking] = useState(false);
  const undo = (): void => {
    setAsking(false);
    onUndo();
  };
  return (
    <div class="restore" data-last-restore>
      <p class="quiet">
        {[t('restore.last', { date: formatDate(at) }), ...(summaryShown ? [] : tallyLines(report, 'did'))].join(' ')}
      </p>
      {asking && (
        <p class="notice" role="alert">
          {t('restore.undoWarning')}
        </p>
      )}
      <div class="buttons">
        <button type="button" class="button" data-undo onClick={() => setAsking(!asking)}>
          {t(asking ? 'restore.keep' : 'restore.undo')}
        </button>
        {asking && (
          <button type="button" class="button learner-delete" data-confirm-undo onClick={undo}>
            {t('restore.undoNow')}
          </button>
        )}
      </div>
    </div>
  );
}
