import type { Command } from 'commander';
import type { KeyObject } from 'node:crypto';
import { gameOfResult, VerificationError, verifyResult, type VerifiedResult } from '../certify/attempt/result';
import { chipsUsed, purposeOf } from '../certify/exam/exam';
import { ruleOf } from '../certify/grading/grade-exam';
import { InputError } from '../engine/input-error';
import { t } from '../i18n';
import { explainInputError } from '../i18n/input-errors';
import { SignatureError } from '../server/certificates/signatures';
import { gameNamed } from './games';
import type { JsonOption } from './options';
import { BAD_INPUT, oneLine, print, printError, VERIFICATION_FAILED } from './output';
import { describeCertificate, readPublicKey, readUnsigned } from './verify-certificate';

function asJson({ result, today }: VerifiedResult, file: string | undefined): string {
  const { candidate, exam, score, passed, ending, sitting, endedAt, fingerprint } = result;
  return JSON.stringify({
    file,
    sound: true,
    ...{ candidate, game: exam.game, exam: exam.name, score, passed, ending, sitting, endedAt, fingerprint },
    ...{ rule: ruleOf(exam.blueprint), purpose: purposeOf(exam) },
    chips: chipsUsed(exam.blueprint, gameNamed(exam.game)),
    ...(today && { today: { score: today.score, passed: today.passed } }),
  });
}

function inWords({ result, today }: VerifiedResult, file: string | undefined): string {
  const { candidate, exam, score, passed, ending, endedAt, fingerprint } = result;
  const chips = chipsUsed(exam.blueprint, gameNamed(exam.game));
  return [
    t(today ? 'cli.verify.earlier' : 'cli.verify.holds', { score: today?.score ?? score }),
    ...(file === undefined ? [] : [t('cli.verify.file', { path: file })]),
    t('cli.verify.who', { ...candidate, ...(candidate.badge ? { case: 'badge' } : {}) }),
    t('cli.verify.exam', { name: exam.name, game: exam.game, house: exam.house.name }),
    t('cli.verify.score', { score, passMark: exam.blueprint.passMark, ...(passed ? { case: 'passed' } : {}) }),
    t('cli.verify.rule', { case: ruleOf(exam.blueprint), purpose: purposeOf(exam) }),
    ...(chips ? [t('cli.verify.chips', { case: chips })] : []),
    t('cli.verify.ended', { case: ending, date: new Date(endedAt).toISOString() }),
    t('cli.verify.fingerprint', { fingerprint }),
  ]
    .map(oneLine)
    .join('\n');
}

async function describeResult(path: string, file: string | undefined, { json }: JsonOption): Promise<string> {
  const read = await readUnsigned(path);
  const verified = verifyResult(read, gameNamed(gameOfResult(read)));
  return json ? asJson(verified, file) : `${inWords(verified, file)}\n`;
}

/** Reports on one file, by name if it is one of several, and gives its exit status. */
async function verifyFile(path: string, named: boolean, options: JsonOption, key?: KeyObject): Promise<number> {
  const file = named ? path : undefined;
  try {
    await print(await (key ? describeCertificate(path, file, options, key) : describeResult(path, file, options)));
    return 0;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const failedCheck = error instanceof VerificationError || error instanceof SignatureError;
    const reason = explainInputError(error);
    if (options.json && failedCheck) await print(JSON.stringify({ file, sound: false, cause: error.code, reason }));
    const message = failedCheck ? t(key ? 'cli.certificate.unsound' : 'cli.verify.unsound', { reason }) : reason;
    printError(named ? t('cli.inFile', { path, reason: message }) : message);
    return failedCheck ? VERIFICATION_FAILED : BAD_INPUT;
  }
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description(t('cli.certificate.about'))
    .argument('<files...>', t('cli.certificate.files'))
    .option('--key <key>', t('cli.certificate.key'))
    .option('--json', t('cli.option.json'))
    .action(async (paths: string[], options: JsonOption & { key?: string }) => {
      const key = options.key === undefined ? undefined : await readPublicKey(options.key);
      const statuses = new Set<number>();
      for (const path of paths) statuses.add(await verifyFile(path, paths.length > 1, options, key));
      if (statuses.has(0) && !options.json) await print(t(key ? 'cli.certificate.limits' : 'cli.verify.limits'));
      process.exitCode = Math.max(...statuses);
    });
}
