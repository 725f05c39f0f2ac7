import { describe, expect, it } from 'vitest';
import type { Attempt } from '../../../src/certify/attempt/result';
import {
  BookmarkPacker,
  judgeBookmark,
  MAX_BOOKMARK_LENGTH,
  readBookmark,
  type Bookmark,
} from '../../../src/certify/attempt/scorm-bookmark';
import { readExam, writeExam } from '../../../src/certify/exam/exam';
import { packExam, unpackExam } from '../../../src/certify/exam/packed-exam';
import { gradeExam } from '../../../src/certify/grading/grade-exam';
import { findApi, reportedScore, timespan } from '../../../src/features/exam/scorm/lms-connection';
import { DEFAULT_HOUSE as BO_BING_HOUSE } from '../../../src/games/bo-bing/procedure/house';
import { DEFAULT_HOUSE as SIC_BO_HOUSE } from '../../../src/games/sic-bo/procedure/house';
import { attemptAt, BO_BING, examOf, meanExamOf, PAI_GOW, SIC_BO, TINY, type Slipper } from '../attempts';
import { PAI_GOW_HABITS } from '../dealers/pai-gow';
import { atRandom, ExamRoom } from '../dealers/simulate';

const WHO = { name: '김민준', badge: '007' };

function refusalCode(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return (error as { code: string }).code;
  }
}

describe('an exam’s link', () => {
  const packed = packExam(examOf(), WHO);

  it('carries the exam and the candidate, in few enough letters for a QR code', () => {
    const { exam, candidate } = unpackExam(packed);
    expect([readExam(exam, PAI_GOW), candidate]).toEqual([examOf(), WHO]);
    expect(packed.length).toBeLessThan(1200);
  });

  it('is of a version that the first release refuses, unless that release would grade it alike', () => {
    const mean = meanExamOf();
    const links = [examOf(), mean, writeExam({ ...mean, purpose: 'practice' })].map((exam) => packExam(exam));
    expect(links.map((link) => link[0])).toEqual(['2', '1', '2']);
    expect(links.map((link) => readExam(unpackExam(link).exam, PAI_GOW))).toMatchObject([
      { blueprint: { grading: 'competence' }, purpose: 'certifying' },
      mean,
      { blueprint: mean.blueprint, purpose: 'practice' },
    ]);
  });

  it.each([
    ['brokenLink', packed.slice(0, -20)],
    ['brokenLink', `${packed.slice(0, 50)}${packed[50] === 'a' ? 'b' : 'a'}${packed.slice(51)}`],
    ['brokenLink', ''],
    ['newerFile', `3${packed.slice(1)}`],
    ['brokenLink', `1${packed.slice(1)}`],
    ['hugeLink', packed.repeat(40)],
    ['hugeLink', packExam({ ...examOf(), house: ' '.repeat(1_000_000) })],
  ])('is refused as %s (%#)', (code, link) => {
    expect(refusalCode(() => unpackExam(link))).toBe(code);
  });
});

/** Uneven times, as a person's are, which pack far worse than a perfect dealer's. */
function unevenly(attempt: Attempt): Bookmark {
  let noise = 1;
  const actions = attempt.actions.map((item) => {
    let late = 0;
    return item.map((action) => ({
      ...action,
      at: action.at + (late += (noise = (noise * 48271) % 2147483647) % 997),
    }));
  });
  return { attempt: { ...attempt, sitting: 'lms', actions }, remnants: {}, end: null };
}

/** Pays a wrong sum once in each item. */
function wrongSums(): Slipper {
  const slipped = new Set<number>();
  return (due, item) =>
    due.type === 'pay' && !slipped.has(item) && slipped.add(item) ? { ...due, sum: 100 } : undefined;
}

describe('a bookmark', () => {
  it.each([
    ['Pai Gow', PAI_GOW, examOf()],
    ['Sic Bo', SIC_BO, examOf({}, SIC_BO, SIC_BO_HOUSE)],
    ['Bo Bing', BO_BING, examOf({}, BO_BING, BO_BING_HOUSE)],
  ])('holds every action of a %s audition', (_game, definition, exam) => {
    const bookmark = unevenly(attemptAt(exam, 'sitting', definition));
    const text = new BookmarkPacker(bookmark.attempt, definition).pack(bookmark);
    expect(text.length).toBeLessThan(MAX_BOOKMARK_LENGTH / 1.5);
    expect(readBookmark(text, exam, WHO, definition)).toEqual(bookmark);
  });

  it('keeps the mean of an exam too long to hold, through two breaks', () => {
    const exam = meanExamOf({ counts: { hand: 10, machine: 10, banked: 10, hands: 50 }, minutes: 240 });
    const whole = unevenly(attemptAt(exam, 'long', PAI_GOW, wrongSums()));
    const text = new BookmarkPacker(whole.attempt, PAI_GOW).pack(whole);
    const once = readBookmark(text, exam, WHO, PAI_GOW);
    const twice = readBookmark(new BookmarkPacker(once.attempt, PAI_GOW).pack(once), exam, WHO, PAI_GOW);
    const graded = (bookmark: Bookmark): unknown =>
      gradeExam(exam.blueprint, judgeBookmark(bookmark, PAI_GOW).outcomes, false);
    expect(text.length).toBeLessThanOrEqual(MAX_BOOKMARK_LENGTH);
    expect(once.attempt.actions[0]).toEqual([]);
    expect(once.remnants[0]?.marks).not.toEqual([]);
    expect(graded(twice)).toEqual(graded(whole));
  });

  it.each([
    [
      'the longest exam',
      { counts: { hand: 10, machine: 10, banked: 10, deal: 10, hands: 50, pays: 50 }, minutes: 240 },
      MAX_BOOKMARK_LENGTH,
      0.02,
      0,
    ],
    ['an audition with little room', {}, 1500, 0.04, 2],
  ])('keeps the competences and second looks of %s, through two breaks', (_name, changes, room, share, looks) => {
    const exam = examOf(changes);
    const sat = new ExamRoom(exam, PAI_GOW).sit('long', PAI_GOW_HABITS, atRandom(share));
    const whole = unevenly({ ...attemptAt(TINY), exam, seed: 'long', actions: sat.actions });
    const afterBreak = (bookmark: Bookmark): Bookmark => {
      const text = new BookmarkPacker(bookmark.attempt, PAI_GOW, room).pack(bookmark);
      expect(text.length).toBeLessThanOrEqual(room);
      return readBookmark(text, exam, WHO, PAI_GOW);
    };
    const twice = afterBreak(afterBreak(whole));
    const graded = (bookmark: Bookmark) => {
      const { items, outcomes } = judgeBookmark(bookmark, PAI_GOW);
      const { competences, score, passed } = gradeExam(exam.blueprint, outcomes, false);
      const criteria = competences.flatMap((each) => each.criteria.map((one) => ({ ...one, slips: one.slips.length })));
      return { looks: items.filter(({ look }) => look), criteria, score, passed };
    };
    expect(twice.attempt.actions[0]).toEqual([]);
    expect(graded(whole).looks.length).toBeGreaterThanOrEqual(looks);
    expect(graded(twice)).toEqual(graded(whole));
  });

  it.each([examOf, meanExamOf])(
    'keeps the start of an item that does not fit, and the marks of the rest (%#)',
    (make) => {
      const exam = make({ counts: { hand: 1, machine: 0, banked: 0, hands: 0 }, incidents: [] });
      const done = unevenly(attemptAt(exam, 'tight', PAI_GOW, wrongSums()));
      const actions = done.attempt.actions[0]!.slice(0, -1);
      const whole = { ...done, attempt: { ...done.attempt, actions: [actions] } };
      const cut = readBookmark(new BookmarkPacker(whole.attempt, PAI_GOW, 400).pack(whole), exam, WHO, PAI_GOW);
      const kept = cut.attempt.actions[0]!;
      const marks = (bookmark: Bookmark): string[] =>
        judgeBookmark(bookmark, PAI_GOW)
          .outcomes[0]!.marks.map(({ id }) => id)
          .sort();
      expect(kept.length).toBeGreaterThan(10);
      expect(kept).toEqual(actions.slice(0, Math.min(kept.length, actions.length - 1)));
      expect(cut.remnants[0]?.marks).not.toEqual([]);
      expect(marks(cut)).toEqual(marks(whole));
    },
  );

  it('is refused when it is damaged, or of another exam', () => {
    const bookmark = unevenly(attemptAt(examOf()));
    const text = new BookmarkPacker(bookmark.attempt, PAI_GOW).pack(bookmark);
    expect(refusalCode(() => readBookmark(text.slice(0, 200), examOf(), WHO, PAI_GOW))).toBe('otherBookmark');
    expect(refusalCode(() => readBookmark(text, examOf({ passMark: 70 }), WHO, PAI_GOW))).toBe('otherBookmark');
  });
});

describe('a learning system', () => {
  it('is found above a frame of another origin, and through an opener', () => {
    const API = {};
    const top = (fields: object): object => {
      const frame = { opener: null, ...fields };
      return Object.assign(frame, { parent: frame });
    };
    const foreign = {
      parent: top({ opener: { parent: top({ API }) } }),
      get API(): never {
        throw new Error('Blocked');
      },
    };
    expect(findApi({ parent: foreign } as unknown as Window)).toBe(API);
    expect(findApi(top({}) as Window)).toBeUndefined();
  });

  it('is told the time in its own form, and a failing score for every fail', () => {
    expect(timespan(3_723_456)).toBe('0001:02:03.45');
    const scores = [
      { score: 95, passed: true },
      { score: 95, passed: false },
      { score: 79.9, passed: false },
    ];
    expect(scores.map((each) => reportedScore(each, examOf().blueprint))).toEqual([95, 89, 79.9]);
  });
});
