import type { Page } from '@playwright/test';
import { packExam } from '../../../src/certify/exam/packed-exam';
import { attemptAt, examOf, resultOf, SIC_BO, TINY } from '../../certify/attempts';
import { sampleNamed } from '../../samples/files';
import { Candidate } from './candidate';
import type { Screen } from './screens';
import { Supervisor, upload } from './supervisor';
import { storedOnTablet } from './tablet';

// These run on the released tablet's records, in order: a screen with no path goes on from the one before it.

const [sitting] = storedOnTablet('sittings');
const [exam] = storedOnTablet('exams');
const waived = storedOnTablet('summaries').find(({ signed }) => signed);
const TWO_KINDS = examOf(
  { counts: { round: 0, winners: 1, payouts: 1 }, incidents: [] },
  SIC_BO,
  sampleNamed('1/rounds/sic-bo-01').file.house,
);
const OTHER_TABLET = {
  format: 'dragon-head/backup',
  version: 1,
  stores: { people: [{ version: 1, id: 'x', updatedAt: 1, name: 'Cara Diaz', badge: '101', key: 'badge 101' }] },
};

const TABLE = '[data-actions]';
const DESK = '.supervisor';
const LEAVE = '.play header .icon-button';
const unlock = (page: Page) => new Supervisor(page).unlock();
const tap =
  (...selectors: string[]) =>
  async (page: Page) => {
    for (const selector of selectors) await page.locator(selector).first().tap();
  };

export const EXAM_SCREENS: readonly Screen[] = [
  { name: 'exams', path: 'exams', ready: '[data-sitting]' },
  { name: 'exam-cover', path: `exam/${sampleNamed('1/papers/pai-gow-audition-default').link}`, ready: '[data-begin]' },
  { name: 'exam-unfinished', path: `exam/${packExam(sitting.attempt.exam)}`, ready: '[data-resume]' },
  { name: 'mock-cover', path: 'mock', ready: '[data-begin]' },
  { name: 'exam-table', path: `sitting/${sitting.id}`, ready: TABLE },
  {
    name: 'exam-result',
    lead: async (page) => (await Candidate.at(page, sitting.attempt.exam)).finish(),
    ready: '[data-mark]',
  },
  {
    name: 'exam-cover-named',
    path: `exam/${packExam(TWO_KINDS, { name: 'Ann Lee', badge: '101' })}`,
    ready: '[data-begin]',
  },
  { name: 'exam-sic-bo', lead: tap('[data-begin]'), ready: TABLE },
  {
    name: 'exam-next',
    lead: async (page) => {
      for (const id of ['spot-big', 'point']) await page.locator(`[data-handle=${id}]`).press('Enter');
    },
    ready: '[data-card=next]',
  },
  { name: 'exam-leave', lead: tap('[data-go-on]', LEAVE), ready: '[data-abandon]' },
  { name: 'exam-abandoned', lead: tap('[data-abandon]'), ready: '[data-exam=abandoned]' },
];

export const SUPERVISOR_SCREENS: readonly Screen[] = [
  { name: 'pin', path: 'supervisor', ready: '[data-pin=enter]' },
  { name: 'pin-forgotten', lead: tap('[data-pin-forgot]'), ready: '[data-pin=lost]' },
  {
    name: 'pin-waiting',
    lead: (page) => page.fill('[name=who]', 'Bo Chen').then(() => tap('[data-pin-submit]')(page)),
    ready: '[data-pin=waiting]',
  },
  { name: 'roster', path: 'supervisor/roster', lead: unlock, ready: '[data-table=roster]' },
  {
    name: 'roster-import',
    path: 'supervisor/import',
    lead: (page) => page.fill('[name=cells]', 'Name\tBadge\nBo Chen\t55\nCara Diaz\t007'),
    ready: '[data-table=left-out]',
  },
  { name: 'person', path: `supervisor/person/${waived.person}`, ready: '[data-table=results]' },
  { name: 'supervisor-exams', path: 'supervisor/exams', ready: DESK },
  {
    name: 'exam-editor',
    path: 'supervisor/exam',
    lead: (page) =>
      page
        .locator('#counts')
        .waitFor()
        .then(() =>
          page.locator('details').evaluateAll((all) => all.forEach((each) => each.toggleAttribute('open', true))),
        ),
    ready: '[data-list=failOn][open]',
  },
  { name: 'results', path: 'supervisor/results', ready: '[data-table=results]' },
  { name: 'result', path: `supervisor/result/${waived.id}`, ready: '[data-signed]' },
  {
    name: 'result-unplaced',
    path: 'supervisor/results',
    lead: async (page) => {
      const mistyped = resultOf({ ...attemptAt(TINY), candidate: { name: 'Jose Garcia', badge: '101' }, startedAt: 0 });
      await new Supervisor(page).choose(upload('result.json', JSON.stringify(mistyped)));
      await tap(`[data-go="supervisor/result/${mistyped.fingerprint}"]`)(page);
    },
    ready: '[data-do=place]',
  },
  {
    name: 'result-date',
    lead: tap('[data-do=place]', '[data-do=accept]', '#history summary'),
    ready: '[data-date-doubt]',
  },
  { name: 'result-replay', path: `supervisor/watch/${waived.id}/0/0`, ready: '[data-slip]' },
  { name: 'observe', path: `supervisor/observe/${waived.person}`, ready: '[name=observer]' },
  {
    name: 'observing',
    lead: (page) =>
      page
        .fill('[name=observer]', 'Bo Chen')
        .then(() => tap('[data-do=start-observing]', '[data-step=settle]', '[data-slip]')(page)),
    ready: '[data-taps="1"]',
  },
  { name: 'observed-test', lead: tap('[data-do=finish]'), ready: '[data-verdict]' },
  { name: 'observed', path: 'supervisor/observed', ready: '[data-table=observed]' },
  { name: 'class', path: 'supervisor/class', ready: '[data-table=missed]' },
  { name: 'about', path: 'supervisor/about', ready: '#pin' },
  {
    name: 'restore',
    lead: (page) => new Supervisor(page).choose(upload('backup.json', JSON.stringify(OTHER_TABLET))),
    ready: '[data-question]',
  },
  { name: 'recovery-code', lead: tap('[data-do=make-code]'), ready: '[data-recovery-code]' },
  { name: 'give', path: `supervisor/give/${exam.id}/${waived.person}`, ready: '[data-do=start]' },
  { name: 'supervised-cover', lead: tap('[data-do=start]'), ready: '[data-begin]' },
  {
    name: 'supervised-leave',
    lead: async (page) => {
      await (await Candidate.at(page, TINY)).begin();
      await tap(LEAVE)(page);
    },
    ready: '[data-pin=enter]',
  },
  {
    name: 'supervised-result',
    lead: async (page) => {
      await tap('[data-pin-cancel]')(page);
      await (await Candidate.at(page, exam.exam)).finish();
    },
    ready: '[data-done]',
  },
];
