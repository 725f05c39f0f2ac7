import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import type { JoinCode } from '../../../school/access/admission-routes';
import { spacedCode } from '../../../school/access/codes';
import { QrCode } from '../../../ui/qr-code';
import { linkAt } from './addresses';

interface CodeCardProps {
  readonly origin: string | undefined;
  readonly code: JoinCode;
  readonly kind: 'class' | 'personal';
  /** Whose it is. */
  readonly children?: ComponentChildren;
}

export function CodeCard({ origin, code, kind, children }: CodeCardProps): VNode {
  const url = linkAt(origin, 'join', code.link);
  return (
    <div class={`code-card ${kind}`} data-join-link={url}>
      <QrCode url={url} />
      <div>
        {children}
        <p>{t('schoolAccess.join.scan')}</p>
        <b class="code-address">{linkAt(origin, 'join').replace(/^http:\/\//, '')}</b>
        <b class="join-code" data-join-code translate={false}>
          {spacedCode(code.code)}
        </b>
        <small>{t(`schoolAccess.join.until.${kind}`, { date: formatDate(code.expiresAt) })}</small>
      </div>
    </div>
  );
}
