import { extractText } from 'unpdf';
import { makeResult } from '../../src/certify/attempt/result';
import type { ExamRecord } from '../../src/certify/records/records';
import type { Action } from '../../src/engine/game';
import { perfectAction } from '../../src/engine/round';
import { writeRound } from '../../src/formats/round-file';
import { shiftGame, type AnyMove } from '../../src/games/pai-gow/shift/procedure';
import { setUp } from '../../src/games/pai-gow/ui/round/set-up';
import type { RoundRecord } from '../../src/storage/rounds/round-record';
import { attemptAt, examOf, PAI_GOW } from '../certify/attempts';
import { dealtRecord, storeRecords } from './screens-rounds';
import { Candidate, linkTo, QUICK } from './support/candidate';
import { unfold } from './support/folds';
import { inspect } from './support/inspect';
import { readStore } from './support/stored';
import { Supervisor, upload } from './support/supervisor';
import { expect, failOnPageErrors, test } from './support/test';

failOnPageErrors();

/** A finished shift in which the first buy-in is called $20 too high. */
function shiftWithWrongCall(id: string): RoundRecord {
  const round = dealtRecord(id);
  const settings = { mode: 'practice', extent: 'full', shuffle: 'hand', way: 'house', events: 'quiet', shift: '10' };
  const { house, scenario } = setUp(settings);
  const actions: Action<AnyMove>[] = [];
  let state = shiftGame.start(house, scenario, id);
  for (let next = perfectAction(shiftGame, state); next; next = perfectAction(shiftGame, state)) {
    actions.push(next.type === 'call-change' && state.marks.length === 0 ? { ...next, sum: next.sum + 2000 } : next);
    state = shiftGame.step(state, actions.at(-1)!);
  }
  const file = { ...writeRound(shiftGame, { seed: id, house, scenario, actions }), marks: state.marks };
  return { ...round, settings, link: `seed=${id}&shift=10`, elapsed: state.clock, file };
}

test('a shift’s report gives its marks by topic, their cost and the balance, and takes off no points', async ({
  page,
}) => {
  await storeRecords(page, [shiftWithWrongCall('report')]);
  await page.goto(`./${QUICK}#/round/report`);
  await expect(page.locator('[data-shift-report] [data-topic]')).toHaveCount(7);
  await expect(page.locator('[data-topic=bets]')).toHaveAttribute('data-standing', 'passed');
  await expect(page.locator('[data-sum=house]')).toContainText('$20');
  await expect(page.locator('[data-out]')).toContainText('balances to the cent');
  await page.tap('[data-topic=cash] > button');
  await expect(page.locator('[data-topic=cash] [data-mark=wrong-amount] .badge')).toHaveText('Critical');
  await inspect(page, 'shift-report');
  await page.getByRole('button', { name: 'Replay this slip' }).tap();
  await expect(page.locator('.play[data-actions] .badge')).toHaveText('Critical');
  await page.goBack();
  await page.tap('[data-topic=cash] > button');
  await page.tap('[data-drill=buy-in]');
  await expect(page.locator('.play[data-actions] h1')).toContainText('buy-in', { ignoreCase: true });
});

test('an audition with every topic has real chips, more time, and a certificate that says so', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.open('exams');
  await supervisor.open('exam');
  const minutes = page.locator('[name=minutes]');
  await expect(minutes).toHaveValue('30');
  await page.tap('[data-option=chips-labels]');
  await expect(minutes).toHaveValue('25');
  await page.tap('[data-option=chips-real]');
  await unfold(page, 'counts');
  await page.tap('[data-list=shift] summary');
  await supervisor.do('every-episode');
  await page.uncheck('[name=episodes-credit]');
  await page.uncheck('[name=episodes-distressed]');
  expect(Number(await minutes.inputValue())).toBeGreaterThan(40);
  await inspect(page, 'shift-blueprint');
  await supervisor.do('save');
  await page.locator('[data-link]').waitFor();

  const { exam } = (await readStore<ExamRecord>(page, 'exams'))[0]!;
  const result = makeResult(attemptAt(exam), 'finished', Date.now(), PAI_GOW);
  await supervisor.open('results');
  await supervisor.choose(upload('result.json', JSON.stringify(result)));
  await supervisor.open(`result/${result.fingerprint}`);
  await expect(page.locator('[data-chips]')).toHaveAttribute('data-chips', 'real');
  await page.fill('[name=signer]', 'Bo Chen');
  await supervisor.do('submit-signer');
  await page.locator('[data-signed]').waitFor();
  await inspect(page, 'shift-review');
  const { text } = await extractText(new Uint8Array(await supervisor.download('pdf')));
  expect(text[0]!.replace(/\s+/g, ' ')).toMatch(
    /^Dragon Head Certificate.*Real chips.*Examined: Opening and closing a table.*Taking and paying bets Examined in part: Fills and credits Not examined: Noticing problem gambling.*claims no regulator’s approval.*does not replace a live table test/,
  );
});

test('a pay with real chips and two buy-ins are passed by touch, after reading the shift’s rules', async ({ page }) => {
  const shift = { episodes: ['buy-in'], whole: false };
  const exam = examOf({ counts: { pays: 1 }, incidents: [], chips: 'real', shift });
  await page.clock.install();
  await page.goto(linkTo(exam, { name: 'Ann Lee', badge: '12' }));
  await expect(page.locator('[data-chips]')).toContainText('Real chips');
  await page.getByRole('button', { name: 'Read the rules · Part of a shift' }).tap();
  await expect(page.locator('.tab-page')).toContainText('Drop the cash', { ignoreCase: true });
  await inspect(page, 'shift-rules');
  await page.keyboard.press('Escape');
  const candidate = await Candidate.at(page, exam);
  await candidate.begin();
  await candidate.finish();
  await candidate.expectResult('passed', 100);
  await expect(page.locator('[data-training]')).toContainText('Examined: Accepting cash');
  await inspect(page, 'shift-result');
});
