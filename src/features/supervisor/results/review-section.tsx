import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PERSON_NAME_LENGTH } from '../../../certify/people/identity';
import type { ReviewChange } from '../../../certify/records/filed-result';
import type { Review } from '../../../certify/records/supervisor-review';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { ActionButton } from '../../../ui/controls';
import { unprovenReset } from '../../pin/pin-store';
import { LiveTestFields } from '../shared/live-test-fields';
import { OneLineForm } from '../shared/one-line-form';

interface ReviewProps {
  readonly review: Review;
  /** Whether a change is still being saved, and whether the last one could not be. */
  readonly busy: boolean;
  readonly failed: boolean;
  readonly signable: boolean;
  /** The account that signs, at a school. On a device the supervisor types their name. */
  readonly signer: string | undefined;
  /** Whether it cannot be changed, as when it is part of a certificate. */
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
  signer,
  sealed,
  about,
  withdrawn,
  onChange,
  children,
}: ReviewProps): VNode {
  const { signOff } = review;
  const [tested] = useState(review.checked.length > 0 || review.notes !== '');
  return (
    <div class="stack" id="sign-off">
      <details class="fold" id="live" open={tested}>
        <summary>{t('supervisor.result.live')}</summary>
        <p class="quiet">{t('supervisor.result.liveAbout')}</p>
        <LiveTestFields {...{ review, busy, failed, sealed, onChange }} />
      </details>
      <p class="quiet">{about}</p>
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
      {!signOff && signable && signer !== undefined && (
        <ActionButton
          id="submit-signer"
          look="primary"
          onClick={() => onChange(({ revision }) => ({ signedBy: signer, revision }))}
        >
          {t('schoolRecords.signAs', { name: signer })}
        </ActionButton>
      )}
      {!signOff && signable && signer === undefined && (
        <OneLineForm
          name="signer"
          label={t('supervisor.result.signer')}
          action={t('supervisor.result.sign')}
          longest={MAX_PERSON_NAME_LENGTH}
          onSubmit={(signedBy) => onChange(({ revision }) => ({ signedBy, revision, afterReset: unprovenReset() }))}
        />
      )}
    </div>
  );
}
