import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../i18n';
import './share-link.css';

/** The link is also shown as text, because a page served over plain HTTP cannot use the clipboard. */
export function ShareLink({ url, label, about }: { url: string; label: string; about: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'selected' | null>(null);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setOutcome('copied');
    } catch {
      setOutcome('selected');
    }
  };
  return (
    <div class="share">
      <label>
        <span class="eyebrow">{label}</span>
        <input ref={field} readOnly value={url} data-link onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" class="button" onClick={() => void copy()}>
        {t('share.copy')}
      </button>
      <p class="quiet" role="status">
        {outcome ? t(`share.${outcome}`) : about}
      </p>
    </div>
  );
}
