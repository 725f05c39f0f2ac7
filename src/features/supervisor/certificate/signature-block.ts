import { AFRelationship, grayscale, type PDFDocument, type PDFPage } from '@cantoo/pdf-lib';
import { encode } from 'uqr';
import { t } from '../../../i18n';
import type { SchoolSignature } from './content';
import { GREEN, GREY, PAGE, type PageWriter } from './page-writer';
import { isolated } from './text-direction';
import './words/en/signed-certificate';

/** 25 mm, which a phone reads from an office print. */
const QR_SIZE = 72;
const TEXT_INDENT = QR_SIZE + 12;
const ATTACHMENT = 'certificate.json';

function drawQrCode(page: PDFPage, url: string, x: number, top: number): void {
  const { data, size } = encode(url, { ecc: 'M', border: 0 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  page.drawSvgPath(squares.join(''), { x, y: top, scale: QR_SIZE / size, color: grayscale(0) });
}

/** The QR code and who issued the certificate, at the foot of its page. */
export async function writeSignatureBlock(pages: PageWriter, { certificate, url }: SchoolSignature): Promise<void> {
  const school = isolated(certificate.school);
  const issued = t('signedCertificate.issued', certificate.school ? { school } : { case: 'unnamed' });
  await pages.writeAtFoot(QR_SIZE, async (top) => {
    drawQrCode(pages.page, url, PAGE.margin, top);
    await pages.write(issued, { indent: TEXT_INDENT, size: 10, color: GREEN, gap: 6 });
    await pages.write(t('signedCertificate.scan'), { indent: TEXT_INDENT, size: 8.5, color: GREY, gap: 2 });
    await pages.write(url, { indent: TEXT_INDENT, size: 8.5 });
  });
}

export function attachSignedFile(pdf: PDFDocument, { file }: SchoolSignature): Promise<void> {
  return pdf.attach(new TextEncoder().encode(file), ATTACHMENT, {
    mimeType: 'application/json',
    description: t('signedCertificate.attachment'),
    afRelationship: AFRelationship.Data,
  });
}
