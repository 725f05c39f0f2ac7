import type { ComponentChildren, VNode } from 'preact';
import { InputError } from '../../engine/input-error';
import { t } from '../../i18n';
import { explainInputError } from '../../i18n/input-errors';
import { navigate } from '../../ui/address';
import { useFocusOnOpen } from '../../ui/focus';
import { IconButton } from '../../ui/icon';

interface HousesPageProps {
  readonly title: string;
  readonly back: string;
  readonly actions?: ComponentChildren;
  /** Why the last action failed. It stays in view under the title. */
  readonly error?: unknown;
  /** Says what failed. It goes before the reason. */
  readonly failed?: string;
  /** The page holds a house card, and only the card is printed. */
  readonly printable?: boolean;
  readonly children: ComponentChildren;
}

export function HousesPage({ title, back, actions, error, failed, printable, children }: HousesPageProps): VNode {
  const heading = useFocusOnOpen();
  return (
    <main class={printable ? 'houses printable' : 'houses'}>
      <header>
        <IconButton icon="back" label={t('back')} onClick={() => navigate(back)} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div class="buttons">{actions}</div>
        {Boolean(error) && (
          <p class="notice" role="alert" data-refused>
            {failed && <b>{failed} </b>}
            {error instanceof InputError ? explainInputError(error) : t('trouble.tryReload')}
          </p>
        )}
      </header>
      {children}
    </main>
  );
}
