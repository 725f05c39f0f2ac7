import type { VNode } from 'preact';
import { t } from '../../i18n';
import '../words/en/showing';

export function ShowAgain({ onClick }: { onClick: () => void }): VNode {
  return (
    <button type="button" class="button" data-show-again onClick={onClick}>
      {t('showing.again')}
    </button>
  );
}
