import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { MAX_LEARNER_NAME_LENGTH } from '../../../storage/learners/learner-record';

interface NameFormProps {
  readonly start: string;
  /** Other learners' names. */
  readonly taken: readonly string[];
  readonly onName: (name: string) => void;
  readonly onCancel: () => void;
}

export function NameForm({ start, taken, onName, onCancel }: NameFormProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<'empty' | 'taken' | null>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const name = (input.current?.value ?? '').normalize().replace(/\s+/g, ' ').trim();
    if (name === '') setProblem('empty');
    else if (taken.some((each) => each.toLowerCase() === name.toLowerCase())) setProblem('taken');
    else onName(name);
  };
  return (
    <form class="learner-form" onSubmit={submit}>
      <label>
        {t('settings.learners.name')}
        <input ref={input} type="text" defaultValue={start} maxLength={MAX_LEARNER_NAME_LENGTH} autocomplete="off" />
      </label>
      <button type="submit" class="button primary">
        {t('settings.learners.save')}
      </button>
      <button type="button" class="button" onClick={onCancel}>
        {t('settings.learners.cancel')}
      </button>
      {problem && <p role="alert">{t(`settings.learners.${problem}`)}</p>}
    </form>
  );
}
