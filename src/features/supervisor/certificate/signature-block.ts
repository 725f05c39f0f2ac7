import { AFRelationship, grayscale, type PDFDocument, type PDFPage } from '@cantoo/pdf-lib';
import { encode } from 'uqr';
import { t } from '../../../i18n';
import type { SchoolSignature } from './content';
import { GREEN, GREY, PAGE, type PageWriter } from './page-writer';
import { isolated } from './text-direction';
import './words/en/signed-certificate';

/** 25 mm, which a phone reads from an office print. */
const QR_SIZE = 72;
const CORNER = { inset: 52, width: 150 };
const ATTACHMENT = 'certificate.json';

function drawQrCode(page: PDFPage, url: string, x: number, top: number): void {
  const { data, size } = encode(url, { ecc: 'M', border: 0 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  page.drawSvgPath(squares.join(''), { x, y: top, scale: QR_SIZE / size, color: grayscale(0) });
}

/** The QR code and who issued the certificate. They go in the top corners, because an audition fills the page. */
export async function writeSignatureBlock(pages: PageWriter, { certificate, url }: SchoolSignature): Promise<void> {
  const { inset: x, width } = CORNER;
  const top = PAGE.height - x;
  drawQrCode(pages.page, url, PAGE.width - x - QR_SIZE, top);
  const school = isolated(certificate.school);
  const issued = t('signedCertificate.issued', certificate.school ? { school } : { case: 'unnamed' });
  const y = await pages.writeAt(issued, { x, y: top + 4, width }, { size: 8.5, color: GREEN });
  await pages.writeAt(t('signedCertificate.scan'), { x, y: y - 2, width }, { size: 8, color: GREY });
  const foot = { x, y: PAGE.margin + 1, width: PAGE.width - 2 * x };
  await pages.writeAt(url, foot, { size: await pages.sizeToFit(url, 7.5), color: GREY, centred: true });
}

export function attachSignedFile(pdf: PDFDocument, { file }: SchoolSignature): Promise<void> {
  return pdf.attach(new TextEncoder().encode(file), ATTACHMENT, {
    mimeType: 'application/json',
    description: t('signedCertificate.attachment'),
    afRelationship: AFRelationship.Data,
  });
}
