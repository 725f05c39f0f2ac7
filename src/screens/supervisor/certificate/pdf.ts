import { PDFDocument } from '@cantoo/pdf-lib';
import type { Facts } from '../../../engine/phrase';
import { addWords, currentLanguage, t, withWords } from '../../../text';
import { certificate } from '../../../text/en/certificate';
import { formatDuration, locale } from '../../format';
import type { CertificateFacts, SheetMark, SheetPart } from './facts';
import { GOLD, GREEN, GREY, PAGE, Pages, RED } from './pages';

addWords('certificate', certificate);

function word(key: string, facts?: Facts): string {
  return t(`certificate.${key}`, facts);
}

function day(time: number): string {
  return new Date(time).toLocaleDateString(locale(), { dateStyle: 'long' });
}

function sitting({ result, proctored }: CertificateFacts): string {
  return word(proctored ? 'proctored' : 'unproctored', { case: result.sitting });
}

function signature({ signed }: CertificateFacts): string {
  return signed ? word('signed', { by: signed.by, date: day(signed.at) }) : word('unsigned');
}

function marksOf({ parts }: CertificateFacts): SheetMark[] {
  return parts.flatMap(({ marks }) => marks);
}

/** A waiver can turn a fail into a pass and leave the score as it was, so any waiver is told of. */
function scoreLine(facts: CertificateFacts): string {
  const { score, result } = facts;
  const waived = marksOf(facts).some((mark) => mark.waived !== null);
  const passMark = result.exam.blueprint.passMark;
  return word('score', { score, passMark, ...(waived && { case: 'waived', before: result.score }) });
}

/** Two to a line, so that none is parted from its count. */
function coverage({ covered }: CertificateFacts): string {
  return covered.map((each, i) => (i === 0 ? '' : i % 2 ? t('dot') : '\n') + each).join('');
}

async function writeCertificate(pages: Pages, facts: CertificateFacts): Promise<void> {
  const { candidate, exam } = facts.result;
  for (const [inset, borderColor, borderWidth] of [
    [24, GREEN, 4],
    [32, GOLD, 1],
  ] as const) {
    pages.page.drawRectangle({
      x: inset,
      y: inset,
      width: PAGE.width - 2 * inset,
      height: PAGE.height - 2 * inset,
      borderColor,
      borderWidth,
    });
  }
  const centred = true;
  await pages.write(t('name'), { centred, size: 15, color: GOLD, gap: 70 });
  await pages.write(word('title'), { centred, size: 38, color: GREEN });
  pages.rule(22, 160);
  await pages.write(candidate.name, { centred, size: await pages.sizeToFit(candidate.name, 32), gap: 26 });
  if (candidate.badge) await pages.write(word('badge', { badge: candidate.badge }), { centred, color: GREY, gap: 4 });
  await pages.write(word('hasPassed'), { centred, size: 12, color: GREY, gap: 16 });
  await pages.write(exam.name, { centred, size: await pages.sizeToFit(exam.name, 20), color: GREEN, gap: 6 });
  await pages.write(word('gameAndHouse', { game: facts.game, house: facts.house }), { centred, size: 12, gap: 6 });
  await pages.write(coverage(facts), { centred, color: GREY, gap: 4 });
  await pages.write(scoreLine(facts), { centred, size: 12, gap: 22 });
  await pages.write(word('dates', { date: day(facts.satAt), expiry: day(facts.expiresAt) }), { centred, size: 12 });
  await pages.write(sitting(facts), { centred, size: 12, color: facts.proctored ? GREEN : RED });
  pages.rule(52, 300);
  await pages.write(signature(facts), { centred, size: 12, gap: 2 });
  await pages.write(word('scope'), { centred, size: 9, color: GREY, gap: 44 });
}

async function writePart(pages: Pages, { name, score, unfinished, marks }: SheetPart): Promise<void> {
  const small = { indent: 14, size: 9.5 };
  await pages.write(name, { size: 12, color: GREEN, gap: 9, figure: String(score) });
  if (unfinished > 0) await pages.write(word('unfinished', { count: unfinished }), { ...small, color: RED });
  for (const { title, severity, did, due, outright, waived } of marks) {
    await pages.write(word('mark', { title, severity, ...(outright && { case: 'outright' }) }), { indent: 14, gap: 3 });
    await pages.write(`${did} ${due}`, { ...small, color: GREY });
    if (waived !== null) await pages.write(word('waived', { reason: waived }), { ...small, color: RED });
  }
}

async function writeScoreSheet(pages: Pages, facts: CertificateFacts): Promise<void> {
  const { candidate, exam, elapsed, ending } = facts.result;
  await pages.write(word('sheet'), { size: 22, color: GREEN });
  await pages.write(
    [candidate.name, candidate.badge && word('badge', { badge: candidate.badge })].filter(Boolean).join(t('dot')),
    { size: 14, gap: 4 },
  );
  await pages.write(exam.name + t('dot') + word('gameAndHouse', { game: facts.game, house: facts.house }), { gap: 4 });
  await pages.write(
    word('sat', {
      case: ending,
      date: day(facts.satAt),
      time: formatDuration(elapsed),
      minutes: exam.blueprint.minutes,
    }),
  );
  await pages.write(sitting(facts));
  await pages.write(word(facts.passed ? 'passed' : 'failed') + t('dot') + scoreLine(facts), {
    size: 13,
    color: facts.passed ? GREEN : RED,
    gap: 6,
  });
  const fatal = marksOf(facts).filter((mark) => mark.outright && mark.waived === null);
  if (fatal.length > 0)
    await pages.write(word('failedOn', { marks: [...new Set(fatal.map(({ title }) => title))] }), { color: RED });
  await pages.write(coverage(facts), { gap: 4 });
  await pages.write(facts.scoring, { size: 9, color: GREY });
  pages.rule(12);
  for (const part of facts.parts) await writePart(pages, part);
  pages.rule(14);
  if (facts.checklist.length > 0) await pages.write(word('liveTest'), { size: 12, color: GREEN, gap: 9 });
  for (const { label, done } of facts.checklist)
    await pages.write(word(done ? 'checked' : 'unchecked', { label }), { indent: 14 });
  if (facts.notes) {
    await pages.write(word('notes'), { size: 12, color: GREEN, gap: 9 });
    await pages.write(facts.notes, { indent: 14 });
  }
  await pages.write(signature(facts), { gap: 14 });
  await pages.write(word('proves'), { size: 9, color: GREY, gap: 10 });
}

/** A certificate and its score sheet. Without a pass there is only the score sheet. */
export async function certificatePdf(facts: CertificateFacts): Promise<Uint8Array> {
  const pdf = await withWords(PDFDocument.create());
  pdf.setTitle(word(facts.passed ? 'title' : 'sheet') + t('dot') + facts.result.candidate.name);
  pdf.setCreator(t('name'));
  pdf.setLanguage(currentLanguage());
  const pages = new Pages(pdf);
  if (facts.passed) {
    await writeCertificate(pages, facts);
    pages.turn();
  }
  await writeScoreSheet(pages, facts);
  await pages.foot((page, of) => word('foot', { fingerprint: facts.result.fingerprint, page, of }));
  return pdf.save();
}
