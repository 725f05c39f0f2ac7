import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { PathButton } from '../../ui/path-button';
import { useTask } from '../supervisor/shared/use-task';
import { Failure, Step } from './join-parts';

interface CodeStepProps {
  /** Why the code in the address did not work. */
  readonly trouble: string | undefined;
  readonly onCode: (code: string) => Promise<void>;
}

export function CodeStep({ trouble, onCode }: CodeStepProps): VNode {
  const [typed, setTyped] = useState('');
  const { busy, failure, run } = useTask();
  // A whole link may be pasted, as when an iPad opens links outside the installed app.
  const code = typed.slice(typed.lastIndexOf('/') + 1).slice(0, 100);
  return (
    <>
      <Step id="code" title={t('join.code.title')} onSubmit={() => run(() => onCode(code))}>
        <p>{t('join.code.about')}</p>
        <label class="field">
          <b>{t('join.code.label')}</b>
          <input
            class="code-input"
            name="code"
            value={typed}
            required
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Failure text={failure ?? (typed ? null : trouble)} />
        <button class="button primary" data-do="submit-code" disabled={busy}>
          {t('join.code.go')}
        </button>
      </Step>
      <PathButton path={['school']}>{t('join.code.staff')}</PathButton>
    </>
  );
}
