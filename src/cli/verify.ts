import type { Command } from 'commander';
import { gameOfResult, Unsound, verifyResult, type Verified } from '../certify/result';
import type { Subject } from '../certify/subject';
import type { NamedHouse } from '../engine/house';
import { Refusal } from '../engine/refusal';
import { subject as boBing } from '../games/bo-bing/exam';
import { subject as paiGow } from '../games/pai-gow/exam';
import { subject as sicBo } from '../games/sic-bo/exam';
import { addWords, explainRefusal, t } from '../text';
import { certifyRefusal } from '../text/en/certify-refusal';
import { readJson } from './input';
import type { JsonOption } from './options';
import { complain, oneLine, print } from './output';

const SUBJECTS: readonly Subject[] = [paiGow, sicBo, boBing];
const DOES_NOT_HOLD = 1;

addWords('refusal', certifyRefusal);

function subjectOf(json: unknown): Subject {
  const name = gameOfResult(json);
  const subject = SUBJECTS.find(({ game }) => game.id === name);
  if (!subject) throw new Refusal('unknownGame', { name, names: SUBJECTS.map(({ game }) => game.id) });
  return subject;
}

function asJson({ result, today }: Verified): string {
  const { candidate, exam, score, passed, ending, sitting, endedAt, fingerprint } = result;
  return JSON.stringify({
    sound: true,
    ...{ candidate, game: exam.game, exam: exam.name, score, passed, ending, sitting, endedAt, fingerprint },
    ...(today && { today: { score: today.score, passed: today.passed } }),
  });
}

function inWords({ result, today }: Verified): string {
  const { candidate, exam, score, passed, ending, endedAt, fingerprint } = result;
  return [
    t(today ? 'cli.verify.earlier' : 'cli.verify.holds', { score: today?.score ?? score }),
    t('cli.verify.who', { ...candidate, ...(candidate.badge ? { case: 'badge' } : {}) }),
    t('cli.verify.exam', { name: exam.name, game: exam.game, house: (exam.house as NamedHouse).name }),
    t('cli.verify.score', { score, passMark: exam.blueprint.passMark, ...(passed ? { case: 'passed' } : {}) }),
    t('cli.verify.ended', { case: ending, date: new Date(endedAt).toISOString() }),
    t('cli.verify.fingerprint', { fingerprint }),
    t('cli.verify.limits'),
  ]
    .map(oneLine)
    .join('\n');
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description(t('cli.verify.about'))
    .argument('<file>', t('cli.verify.file'))
    .option('--json', t('cli.option.json'))
    .action(async (path: string, options: JsonOption) => {
      const json = await readJson(path);
      try {
        const verified = verifyResult(json, subjectOf(json));
        await print(options.json ? asJson(verified) : inWords(verified));
      } catch (error) {
        if (!(error instanceof Unsound)) throw error;
        const reason = explainRefusal(error);
        process.exitCode = DOES_NOT_HOLD;
        if (options.json) await print(JSON.stringify({ sound: false, cause: error.code, reason }));
        complain(t('cli.verify.unsound', { reason }));
      }
    });
}
