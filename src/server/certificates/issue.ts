import { randomBytes } from 'node:crypto';
import type { Exam } from '../../certify/exam/exam';
import { shortfallOf } from '../../certify/grading/coverage';
import { certificationForResult, type Certification } from '../../certify/records/certification';
import { expiresOn, sortResults } from '../../certify/records/result-dates';
import { ofKind, signOffsIn } from '../../certify/records/supervisor-review';
import { localDay, type Day } from '../../formats/day';
import { sameJson } from '../../formats/same-json';
import { ApiError } from '../../school/api/route';
import type { Certificate } from '../../school/certificates/certificate';
import type { CertificateCheck } from '../../school/certificates/routes';
import { readSetting } from '../database/settings';
import type { Db } from '../database/tables';
import type { School } from '../core/school';
import { loadPerson } from '../records/stored-people';
import { loadFiledResult, summariesOfPerson } from '../records/stored-results';

const ID_BYTES = 16;

/** The certificate that a result gives today. */
interface Standing extends Pick<Certification, 'failedSince'> {
  readonly expired: boolean;
  readonly person: string;
  readonly signOff: string;
  readonly exam: Exam;
  readonly facts: Omit<Certificate, 'id' | 'lessThan'>;
}

async function standingOf(db: Db, id: string, now: number): Promise<Standing | undefined> {
  const filed = await loadFiledResult(db, id);
  const person = filed && (await loadPerson(db, filed.summary.person));
  const signOff = filed && signOffsIn(filed.review.events).at(-1);
  if (!person || !signOff) return undefined;
  const { result, summary, review } = filed;
  const own = await summariesOfPerson(db, person.id);
  const { certification, resultStatus } = certificationForResult({ ...summary, person: person.id }, own, now);
  if (resultStatus !== 'certified' && resultStatus !== 'expired') return undefined;
  return {
    expired: resultStatus === 'expired',
    failedSince: resultStatus === 'certified' ? certification.failedSince : null,
    person: person.id,
    signOff: signOff.id,
    exam: result.exam,
    facts: {
      school: (await readSetting(db, 'name')) ?? '',
      name: person.name,
      badge: person.badge,
      game: summary.game,
      exam: summary.exam,
      house: result.exam.house.name,
      score: summary.score,
      passMark: result.exam.blueprint.passMark,
      proctored: summary.proctored,
      passedOn: summary.satOn,
      validThrough: expiresOn(summary),
      signedBy: signOff.name,
      signedOn: localDay((review.signOff ?? signOff).at),
      result: id,
    },
  };
}

/** A result's certificate, inside a `school.write`. It gets a new id only if something that is printed has changed. */
export async function issueCertificate(
  db: Db,
  result: string,
  school: Pick<School, 'game' | 'now'>,
): Promise<Certificate> {
  const now = school.now();
  const standing = await standingOf(db, result, now);
  if (!standing) throw new ApiError(404, 'noCertificate');
  const printed = {
    ...standing.facts,
    lessThan: shortfallOf(standing.exam, school.game(standing.facts.game))?.of ?? null,
  };
  const key = { person_id: standing.person, result_id: result, sign_off: standing.signOff };
  const earlier = await db
    .selectFrom('certificates')
    .select(['id', 'facts'])
    .where((is) => is.and(key))
    .execute();
  const known = earlier.find(({ id, facts }) => sameJson(JSON.parse(facts), { id, ...printed }));
  const certificate = { id: known?.id ?? randomBytes(ID_BYTES).toString('hex'), ...printed };
  if (known) return certificate;
  const { id } = certificate;
  await db.insertInto('certificate_ids').values({ id }).execute();
  await db
    .insertInto('certificates')
    .values({ id, ...key, facts: JSON.stringify(certificate), issued_at: now })
    .execute();
  return certificate;
}

/** The day of the first decision that still ends a sign-off's certificate: on its own result, or on a later one. */
async function withdrawalDay(db: Db, result: string, signOff: string, now: number): Promise<Day | null> {
  const filed = await loadFiledResult(db, result);
  if (!filed) return null;
  const { summary, review } = filed;
  const sinceSigned = review.events.slice(review.events.findIndex(({ id }) => id === signOff) + 1);
  const endings = [sinceSigned.find(ofKind('withdrawn')), review.voided && sinceSigned.findLast(ofKind('voided'))];
  const inGame = (await summariesOfPerson(db, summary.person)).filter(({ game }) => game === summary.game);
  const inOrder = sortResults(inGame, localDay(now));
  for (const later of inOrder.slice(inOrder.findIndex(({ id }) => id === result) + 1))
    if (later.withdrawn)
      endings.push((await loadFiledResult(db, later.id))?.review.events.findLast(ofKind('withdrawn')));
  const times = endings.flatMap((event) => (event ? event.at : []));
  return times.length > 0 ? localDay(Math.min(...times)) : null;
}

/** What today's records say of a certificate. One that was printed under an earlier name of its holder still counts. */
export async function checkIssued(db: Db, id: string, now: number): Promise<Omit<CertificateCheck, 'key'>> {
  const withdrawn = { status: 'withdrawn', failedSince: null, withdrawnOn: null, checkedOn: localDay(now) } as const;
  const row = await db.selectFrom('certificates').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) {
    const printed = await db.selectFrom('certificate_ids').select('id').where('id', '=', id).executeTakeFirst();
    if (!printed) throw new ApiError(404, 'unknownCertificate');
    return { ...withdrawn, certificate: null };
  }
  const certificate = JSON.parse(row.facts) as Certificate;
  const standing = await standingOf(db, row.result_id, now);
  const stands =
    standing?.signOff === row.sign_off &&
    standing.facts.passedOn === certificate.passedOn &&
    standing.person === (await loadPerson(db, row.person_id))?.id;
  if (!stands)
    return { ...withdrawn, certificate, withdrawnOn: await withdrawalDay(db, row.result_id, row.sign_off, now) };
  const { expired, failedSince } = standing;
  return {
    status: expired ? 'expired' : 'valid',
    certificate,
    failedSince: failedSince && { ending: failedSince.ending, satOn: failedSince.satOn },
    withdrawnOn: null,
    checkedOn: withdrawn.checkedOn,
  };
}
