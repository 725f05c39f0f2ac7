import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import { Dialog } from '../../../ui/dialog';

export function LeaveDialog({ onStay, children }: { onStay: () => void; children: ComponentChildren }): VNode {
  return (
    <Dialog class="sitting-leave" label={t('exam.leave.title')} onClose={onStay}>
      {children}
    </Dialog>
  );
}

interface LeaveChoicesProps {
  readonly onStay: () => void;
  readonly onAbandon: () => void;
  readonly onPause?: () => void;
}

/** The safe answer comes first, and so has the focus. */
export function LeaveChoices({ onStay, onAbandon, onPause }: LeaveChoicesProps): VNode {
  return (
    <div class="sitting-panel">
      <h2>{t('exam.leave.title')}</h2>
      <p>{t('exam.leave.warning')}</p>
      <div class="buttons">
        <button type="button" class="button primary" data-stay onClick={onStay}>
          {t('exam.leave.stay')}
        </button>
        {onPause && (
          <button type="button" class="button" data-pause onClick={onPause}>
            {t('exam.leave.pause')}
          </button>
        )}
        <button type="button" class="button sitting-abandon" data-abandon onClick={onAbandon}>
          {t('exam.leave.abandon')}
        </button>
      </div>
    </div>
  );
}
