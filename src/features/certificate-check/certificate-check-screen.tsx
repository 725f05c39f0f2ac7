import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../game-api/screen';
import { t, tOptional } from '../../i18n';
import { formatCalendarDay } from '../../i18n/format';
import { ApiError } from '../../school/api/route';
import type { Certificate } from '../../school/certificates/certificate';
import { checkCertificate, type CertificateCheck } from '../../school/certificates/routes';
import { call } from '../../storage/school/client';
import { ActionButton } from '../../ui/controls';
import { explainError, Loading } from '../../ui/error-page';
import { useLoaded } from '../../ui/use-loaded';
import '../exam/name-fonts.css';
import '../school/words/en/errors';
import './certificate-check.css';
import './words/en/certificate-check';

function Verdict({ status, about }: { status: CertificateCheck['status'] | 'unknown'; about: string }): VNode {
  return (
    <section class="certificate-verdict" data-status={status}>
      <h2>{t(`certificateCheck.status.${status}`)}</h2>
      <p>{about}</p>
    </section>
  );
}

function PrintedFacts({ certificate, withdrawn }: { certificate: Certificate; withdrawn: boolean }): VNode {
  const { name, badge, game, exam, house, score, passMark, signedBy, school } = certificate;
  const facts = [
    ['name', name],
    ['badge', badge],
    ['game', tOptional(`game.${game}.name`) ?? game],
    ['exam', exam],
    ['house', house],
    ['score', t('certificateCheck.score', { score, passMark })],
    ['sitting', t(certificate.proctored ? 'certificateCheck.proctored' : 'certificateCheck.unproctored')],
    ['passedOn', formatCalendarDay(certificate.passedOn, 'long')],
    ['validThrough', !withdrawn && formatCalendarDay(certificate.validThrough, 'long')],
    ['signed', signedBy + t('dot') + formatCalendarDay(certificate.signedOn, 'long')],
    ['school', school],
  ] as const;
  return (
    <>
      <p>{t('certificateCheck.compare')}</p>
      <dl>
        {facts
          .filter(([, value]) => value)
          .map(([id, value]) => (
            <div key={id} data-fact={id}>
              <dt>{t(`certificateCheck.fact.${id}`)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}

function PublicKey({ text }: { text: string }): VNode {
  return (
    <details class="certificate-key">
      <summary>{t('certificateCheck.key.title')}</summary>
      <p>{t('certificateCheck.key.about')}</p>
      <code>
        dragon-head verify certificate.pdf --key <b>{text}</b>
      </code>
    </details>
  );
}

function Checked({ check }: { check: CertificateCheck }): VNode {
  const { status, certificate, failedSince, withdrawnOn, checkedOn, key } = check;
  const about = certificate
    ? t(`certificateCheck.about.${status}`, {
        date: formatCalendarDay(withdrawnOn ?? certificate.validThrough, 'long'),
        case: withdrawnOn ? 'dated' : '',
      })
    : t('certificateCheck.about.erased');
  return (
    <>
      <Verdict {...{ status, about }} />
      {failedSince && (
        <p class="notice">
          {t('certificateCheck.failedSince', {
            case: failedSince.ending,
            date: formatCalendarDay(failedSince.satOn, 'long'),
          })}
        </p>
      )}
      {certificate?.lessThan && (
        <p class="notice" data-shortfall>
          {t('certificateCheck.less', { case: certificate.lessThan })}
        </p>
      )}
      {certificate && <PrintedFacts certificate={certificate} withdrawn={status === 'withdrawn'} />}
      <p class="quiet">
        {t('certificateCheck.checked', { date: formatCalendarDay(checkedOn, 'long'), host: location.host })}
      </p>
      {key && <PublicKey text={key} />}
    </>
  );
}

/** The page behind a certificate's QR code. It needs no sign-in. */
export function CertificateCheckScreen({ address }: ScreenProps): VNode {
  const [tries, setTries] = useState(0);
  const certificate = address.path[1]?.toLowerCase() ?? '';
  const loaded = useLoaded(() => call(checkCertificate, { params: { certificate } }), [address.visit, tries]);
  if (loaded.status === 'loading') return <Loading />;
  const refusal = loaded.status === 'failed' && loaded.error instanceof ApiError ? loaded.error : undefined;
  return (
    <main class="certificate-check">
      <h1>{t('certificateCheck.title')}</h1>
      {loaded.status === 'ready' ? (
        <Checked check={loaded.value} />
      ) : refusal?.status === 404 ? (
        <Verdict status="unknown" about={t('certificateCheck.about.unknown')} />
      ) : (
        <>
          <p class="notice" role="alert">
            {refusal ? explainError(refusal) : t('trouble.tryReload')}
          </p>
          <ActionButton id="again" look="primary" onClick={() => setTries(tries + 1)}>
            {t('certificateCheck.again')}
          </ActionButton>
        </>
      )}
    </main>
  );
}
