import type { VNode } from 'preact';
import { encode } from 'uqr';
import { t } from '../i18n';
import './qr-code.css';
import './words/en/ui';

/** With a longer URL, the squares are too small for one tablet's camera to read from another's screen. */
const LONGEST_URL = 1500;

export function QrCode({ url, tooLong }: { url: string; tooLong?: string }): VNode {
  if (url.length > LONGEST_URL) return <p class="notice">{tooLong ?? t('share.noQr')}</p>;
  const { data, size } = encode(url, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('share.qr')}>
      <path d={squares.join('')} />
    </svg>
  );
}
