import { PDFDocument } from '@cantoo/pdf-lib';
import type { Facts } from '../../../engine/phrase';
import type { Day } from '../../../formats/day';
import { currentLanguage, t, withWords, type KeysUnder } from '../../../i18n';
import { formatCalendarDay, formatDuration, locale } from '../../../i18n/format';
import { hasCertificate, type CertificateContent, type SheetMark, type SheetPart } from './content';
import { writeParts } from './limit-marks';
import { GOLD, GREEN, GREY, PAGE, PageWriter, RED, type Style } from './page-writer';
import { attachSignedFile, writeSignatureBlock } from './signature-block';
import { isolated, isolatedFacts } from './text-direction';
import '../words/en/certificate';
import './words/en/signed-certificate';

function word(key: KeysUnder<'certificate'>, facts?: Facts): string {
  return t(`certificate.${key}`, facts && isolatedFacts(facts));
}

function day(time: number | Day): string {
  if (typeof time === 'string') return formatCalendarDay(time, 'long');
  return new Date(time).toLocaleDateString(locale(), { dateStyle: 'long' });
}

function sitting({ result, proctored, atSchool }: CertificateContent): string {
  if (proctored && atSchool) return t('signedCertificate.proctored');
  return word(proctored ? 'proctored' : 'unproctored', { case: result.sitting });
}

async function writeSignature(pages: PageWriter, content: CertificateContent, style: Style): Promise<void> {
  const { signOff } = content;
  const unsigned = word('unsigned', hasCertificate(content.resultStatus) ? { case: 'issued' } : {});
  if (!signOff) return pages.write(unsigned, { ...style, color: RED });
  await pages.write(
    word('signed', { by: signOff.name, date: day(content.signature?.certificate.signedOn ?? signOff.at) }),
    style,
  );
  const { afterReset } = signOff;
  if (afterReset)
    await pages.write(word('afterReset', { name: afterReset.name, date: day(afterReset.at) }), {
      ...style,
      size: 10.5,
      color: RED,
      gap: 2,
    });
}

async function writeDateNotes(
  pages: PageWriter,
  { dateInDoubt, datedAt }: CertificateContent,
  style: Style,
): Promise<void> {
  if (dateInDoubt) await pages.write(word('dateInDoubt'), { ...style, color: RED });
  else if (datedAt !== null) await pages.write(word('dated', { date: day(datedAt) }), { ...style, color: GREY });
}

/** What the exam held, and what it left out. */
async function writeCoverage(
  pages: PageWriter,
  { covered, chips, lessThan, untested }: CertificateContent,
  style: Style,
): Promise<void> {
  await pages.write(word('covered', { items: covered.join(t('dot')) }), style);
  if (chips) await pages.write(chips, style);
  if (lessThan) await pages.write(word('less', { case: lessThan }), { ...style, color: RED });
  if (untested.length > 0)
    await pages.write(t('exam.grade.untested', { names: untested.join(t('dot')) }), { ...style, color: GREY });
}

async function writeTopics(
  pages: PageWriter,
  { topics }: CertificateContent,
  heading: Style,
  style: Style,
): Promise<void> {
  if (topics.length > 0) await pages.write(t('training.title'), heading);
  for (const line of topics) await pages.write(line, style);
}

async function writeLiveTest(pages: PageWriter, { checklist }: CertificateContent, style: Style): Promise<void> {
  const labels = (done: boolean): string =>
    checklist.flatMap((each) => (each.done === done ? each.label : [])).join(t('dot'));
  await pages.write(checklist.length > 0 ? word('checked', { label: labels(true) }) : word('noLiveTest'), style);
  if (labels(false)) await pages.write(word('unchecked', { label: labels(false) }), { ...style, color: GREY });
}

function marksOf({ parts }: CertificateContent): SheetMark[] {
  return parts.flatMap(({ marks }) => marks);
}

/** A waiver can turn a fail into a pass without changing the score, so the line mentions any waiver. */
function scoreLine(content: CertificateContent): string {
  const { grade, result } = content;
  const waived = marksOf(content).some((mark) => mark.waived !== null);
  const figures = { score: grade.score, passMark: result.exam.blueprint.passMark };
  const key = grade.rule === 'mean' ? 'score' : 'share';
  return word(key, { ...figures, ...(waived && { case: 'waived', before: result.score }) });
}

async function writeCertificate(pages: PageWriter, content: CertificateContent): Promise<void> {
  const {
    person,
    result: { exam },
  } = content;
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
  if (content.signature) await writeSignatureBlock(pages, content.signature);
  const centred = true;
  const small = { centred, size: 8.5, gap: 2 };
  const heading = { centred, size: 12, color: GREEN, gap: 6 };
  await pages.write(t('name'), { centred, size: 14, color: GOLD, gap: 4 });
  await pages.write(word('title'), { centred, size: 30, color: GREEN });
  pages.rule(12, 160);
  await pages.write(person.name, { centred, size: await pages.sizeToFit(person.name, 30), gap: 10 });
  if (person.badge) await pages.write(word('badge', { badge: person.badge }), { centred, color: GREY, gap: 4 });
  if (content.typed) await pages.write(word('typed', { typed: content.typed }), { ...small, color: GREY });
  await pages.write(word('certifiedIn'), { centred, size: 12, color: GREY, gap: 8 });
  await pages.write(content.game, { centred, size: 22, color: GREEN, gap: 2 });
  await pages.write(word('examAndHouse', { exam: exam.name, house: content.house }), { centred, size: 12, gap: 6 });
  const dates = { date: day(content.satOn), expiry: day(content.expiresOn), case: content.resultStatus };
  await pages.write(word('dates', dates), {
    centred,
    size: 12,
    gap: 4,
    ...(content.resultStatus === 'expired' && { color: RED }),
  });
  await writeDateNotes(pages, content, small);
  await pages.write(sitting(content), { centred, size: 12, color: content.proctored ? GREEN : RED });
  const since = content.failedSince && { case: content.failedSince.ending, date: day(content.failedSince.satOn) };
  if (since) await pages.write(word('failedSince', since), { centred, color: RED });

  // Every warning comes before the lists, which could push it off the page.
  await writeSignature(pages, content, { centred, size: 12, gap: 10 });

  pages.rule(12);
  await pages.write(word('measured'), heading);
  await pages.write(scoreLine(content), { centred, gap: 3 });
  const names = content.competences.map(({ name }) => name);
  await pages.write(names.length > 0 ? word('shown', { names: names.join(t('dot')) }) : content.scoring, small);
  await writeCoverage(pages, content, small);
  await writeTopics(pages, content, { ...heading, size: 10, gap: 4 }, small);

  pages.rule(10);
  await pages.write(word('seen'), heading);
  await writeLiveTest(pages, content, small);

  pages.rule(10);
  await pages.write(content.signature ? t('signedCertificate.scope') : word('scope'), {
    centred,
    size: 9,
    color: GREY,
    gap: 4,
  });
}

async function writeCompetences(pages: PageWriter, { reasons, competences }: CertificateContent): Promise<void> {
  for (const { heading, because } of reasons)
    await pages.write(word('reason', { heading, because }), { color: RED, gap: 3 });
  if (competences.length > 0) await pages.write(t('exam.grade.competences'), { size: 12, color: GREEN, gap: 9 });
  for (const { name, figure, shown, slips } of competences) {
    const line = name + t('dot') + t(shown ? 'exam.grade.shown' : 'exam.grade.notShown');
    await pages.write(line, { indent: 14, figure, ...(!shown && { color: RED }) });
    for (const slip of slips)
      await pages.write(shown ? slip + t('dot') + t('exam.grade.forgiven') : slip, {
        indent: 28,
        size: 9.5,
        color: GREY,
      });
  }
}

async function writePart(
  pages: PageWriter,
  { name, score, unfinished, marks }: SheetPart,
  scored: boolean,
): Promise<void> {
  if (!scored && unfinished + marks.length === 0) return;
  const small = { indent: 14, size: 9.5 };
  await pages.write(name, { size: 12, color: GREEN, gap: 9, ...(scored && { figure: String(score) }) });
  if (unfinished > 0) await pages.write(word('unfinished', { count: unfinished }), { ...small, color: RED });
  for (const { title, severity, did, due, outright, waived } of marks) {
    await pages.write(word('mark', { title, severity, ...(outright && { case: 'outright' }) }), { indent: 14, gap: 3 });
    await pages.write(`${did} ${due}`, { ...small, color: GREY });
    if (waived !== null) await pages.write(word('waived', { reason: waived }), { ...small, color: RED });
  }
}

async function writeScoreSheet(pages: PageWriter, content: CertificateContent): Promise<void> {
  const {
    person,
    result: { exam, elapsed, ending },
  } = content;
  await pages.write(word('sheet'), { size: 22, color: GREEN });
  await pages.write(
    [isolated(person.name), person.badge && word('badge', { badge: person.badge })].filter(Boolean).join(t('dot')),
    { size: 14, gap: 4 },
  );
  if (content.typed) await pages.write(word('typed', { typed: content.typed }), { size: 9.5, color: GREY });
  await pages.write(content.game + t('dot') + word('examAndHouse', { exam: exam.name, house: content.house }), {
    gap: 4,
  });
  await pages.write(
    word('sat', {
      case: ending,
      date: day(content.satOn),
      time: formatDuration(elapsed),
      minutes: exam.blueprint.minutes,
    }),
  );
  await writeDateNotes(pages, content, { size: 9.5 });
  await pages.write(sitting(content));
  await pages.write(word(content.grade.passed ? 'passed' : 'failed') + t('dot') + scoreLine(content), {
    size: 13,
    color: content.grade.passed ? GREEN : RED,
    gap: 6,
  });
  if (!hasCertificate(content.resultStatus)) await pages.write(word(`bearing.${content.resultStatus}`), { color: RED });
  for (const { kind, reason, at } of content.events)
    await pages.write(t(`supervisor.decide.${kind}.done`, { reason: isolated(reason), date: day(at) }), {
      color: GREY,
    });
  const fatal = marksOf(content).filter((mark) => mark.outright && mark.waived === null);
  if (fatal.length > 0)
    await pages.write(word('failedOn', { marks: [...new Set(fatal.map(({ title }) => title))] }), { color: RED });
  // A certificate has said this on the page before.
  if (!hasCertificate(content.resultStatus)) {
    await writeCoverage(pages, content, { size: 9.5, gap: 3 });
    await writeTopics(pages, content, { color: GREEN, gap: 6 }, { size: 9.5, gap: 3 });
  }
  await pages.write(content.scoring, { size: 9, color: GREY, gap: 3 });
  pages.rule(12);
  await pages.write(word('measured'), { size: 14, gap: 6 });
  await writeCompetences(pages, content);
  await writeParts(pages, content.parts, (part) => writePart(pages, part, content.grade.rule === 'mean'));
  pages.rule(14);
  await pages.write(word('seen'), { size: 14, gap: 6 });
  await writeLiveTest(pages, content, { indent: 14, size: 9.5 });
  if (content.notes) {
    await pages.write(word('notes'), { size: 12, color: GREEN, gap: 9 });
    await pages.write(content.notes, { indent: 14 });
  }
  await writeSignature(pages, content, { gap: 14 });
  await pages.write(content.signature ? t('signedCertificate.proves') : word('proves'), {
    size: 9,
    color: GREY,
    gap: 4,
  });
}

/** A certificate and its score sheet. A result that has no certificate gets only the score sheet. */
export async function certificatePdf(content: CertificateContent): Promise<Uint8Array> {
  const pdf = await withWords(PDFDocument.create());
  pdf.setTitle(word(hasCertificate(content.resultStatus) ? 'title' : 'sheet') + t('dot') + content.person.name);
  pdf.setCreator(t('name'));
  pdf.setLanguage(currentLanguage());
  const pages = new PageWriter(pdf);
  if (hasCertificate(content.resultStatus)) {
    await writeCertificate(pages, content);
    pages.newPage();
  }
  await writeScoreSheet(pages, content);
  await pages.writeFooter((page, of) => word('foot', { fingerprint: content.result.fingerprint, page, of }));
  if (!content.signature) return pdf.save();
  await attachSignedFile(pdf, content.signature);
  return content.signature.seal(await pdf.save());
}
