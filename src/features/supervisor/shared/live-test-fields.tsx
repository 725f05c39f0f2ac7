import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIVE_TEST, LONGEST_NOTES, type LiveTest, type LiveTestChange } from '../../../certify/observation/live-test';
import { t } from '../../../i18n';
import { Checkbox, toggled } from '../../../ui/controls';

const SAVE_AFTER_MS = 500;

interface LiveTestProps {
  readonly review: LiveTest;
  /** Whether a change is still being saved, and whether the last one could not be. */
  readonly busy: boolean;
  readonly failed: boolean;
  readonly sealed: boolean;
  readonly onChange: (change: (latest: LiveTest) => LiveTestChange | null) => void;
}

/** The ticks and the notes. Each is saved as it is made. */
export function LiveTestFields({ review, busy, failed, sealed, onChange }: LiveTestProps): VNode {
  const [notes, setNotes] = useState(review.notes);
  const [checked, setChecked] = useState(review.checked);
  /** The notes as this page last read or saved them. */
  const saved = useRef(review.notes);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  // Another tab's changes are shown too, but they never replace text that is not saved yet.
  useLayoutEffect(() => {
    if (notes === saved.current) setNotes((saved.current = review.notes));
  }, [review.notes]);
  useLayoutEffect(() => void (busy || setChecked(review.checked)), [review, busy]);
  const saveNotes = (text: string): void => {
    clearTimeout(timer.current);
    onChange((latest) => {
      const was = saved.current;
      saved.current = text;
      return latest.notes === text || (was === text && !failed) ? null : { notes: text, was };
    });
  };
  const type = (text: string): void => {
    setNotes(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(saveNotes, SAVE_AFTER_MS, text);
  };
  const tick = (point: string, on: boolean): void => {
    setChecked(toggled(checked, point, on));
    onChange(() => ({ point, on }));
  };
  return (
    <fieldset class="review-fields" disabled={sealed}>
      <div class="ticks">
        {LIVE_TEST.map((id) => (
          <Checkbox key={id} name={id} checked={checked.includes(id)} onChange={(on) => tick(id, on)}>
            {t(`supervisor.result.check.${id}`)}
          </Checkbox>
        ))}
      </div>
      <label class="field">
        <b>{t('supervisor.result.notes')}</b>
        <textarea
          name="notes"
          rows={3}
          maxLength={LONGEST_NOTES}
          value={notes}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={(event) => saveNotes(event.currentTarget.value)}
        />
      </label>
    </fieldset>
  );
}
