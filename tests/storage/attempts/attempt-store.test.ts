import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import type { AttemptRecord } from '../../../src/certify/attempt/attempt-record';
import { addAttempt, claimAttempt } from '../../../src/storage/attempts/attempt-store';
import { attemptAt, resultOf, TINY } from '../../certify/attempts';

const ATTEMPT = attemptAt(TINY);

function sitting(id: string, holder: string, elapsed: number): AttemptRecord {
  return {
    version: 1,
    id,
    attempt: { ...ATTEMPT, elapsed },
    begun: true,
    draft: null,
    seenAt: 0,
    holder,
    result: null,
  };
}

it.each([
  ['counts when its page still held the attempt', 'first', 6000, 6000],
  ['is dropped when another page had taken over', 'ousted', 6000, 5000],
  ['is dropped when its page saved again', 'first', 4000, 5000],
])('an unsaved write %s', async (id, holder, elapsed, kept) => {
  await addAttempt(sitting(id, 'first', 5000));
  expect(await claimAttempt(id, 'next', sitting(id, holder, elapsed))).toEqual(sitting(id, 'next', kept));
});

it('an unsaved write never replaces a result', async () => {
  const ended = { ...sitting('ended', 'first', 5000), result: resultOf(ATTEMPT) };
  await addAttempt(ended);
  expect(await claimAttempt('ended', 'next', sitting('ended', 'first', 6000))).toEqual(ended);
});
