import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_PERSON_NAME_LENGTH } from '../../../certify/people/identity';
import type { ReviewChange } from '../../../certify/records/filed-result';
import type { Review } from '../../../certify/records/supervisor-review';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { Checkbox, toggled } from '../../../ui/controls';
import { Section } from '../../../ui/fields';
import { unprovenReset } from '../../pin/pin-store';
import { OneLineForm } from './one-line-form';
import { LIVE_TEST } from './open-result';

const LONGEST_NOTES = 4000;
const SAVE_AFTER_MS = 500;

interface ReviewProps {
  readonly review: Review;
  /** Whether a change is still being saved, and whether the last one could not be. */
  readonly busy: boolean;
  readonly failed: boolean;
  readonly signable: boolean;
  /** Whether it is part of a certificate, and so cannot be changed. */
  readonly sealed: boolean;
  /** What signing off does. */
  readonly about: string;
  /** What follows a sign-off. */
  readonly children: ComponentChildren;
  /** Whether a change on this page has just withdrawn a sign-off. */
  readonly withdrawn: boolean;
  readonly onChange: (change: (review: Review) => ReviewChange | null) => void;
}

export function ReviewSection({
  review,
  busy,
  failed,
  signable,
  sealed,
  about,
  withdrawn,
  onChange,
  children,
}: ReviewProps): VNode {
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
  const { signOff } = review;
  return (
    <>
      <Section id="live" title={t('supervisor.result.live')} about={t('supervisor.result.liveAbout')}>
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
      </Section>
      <Section id="sign-off" title={t('supervisor.result.signOff')} about={about}>
        {withdrawn && !signOff && (
          <p class="notice" role="alert">
            {t('supervisor.result.withdrawn')}
          </p>
        )}
        {signOff && (
          <b role="status" data-signed>
            {t('supervisor.result.signedBy', { name: signOff.name, date: formatDate(signOff.at) })}
          </b>
        )}
        {signOff?.afterReset && (
          <p class="notice" data-after-reset>
            {t('supervisor.result.afterReset', {
              name: signOff.afterReset.name,
              date: formatDate(signOff.afterReset.at),
            })}
          </p>
        )}
        {review.lateWaivers && (
          <p class="notice" data-late-waivers>
            {t('records.lateWaivers')}
          </p>
        )}
        {signOff && children}
        {!signOff && signable && (
          <OneLineForm
            name="signer"
            label={t('supervisor.result.signer')}
            action={t('supervisor.result.sign')}
            longest={MAX_PERSON_NAME_LENGTH}
            onSubmit={(signedBy) => onChange(({ revision }) => ({ signedBy, revision, afterReset: unprovenReset() }))}
          />
        )}
      </Section>
    </>
  );
}
