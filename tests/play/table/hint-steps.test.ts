import { expect, test } from 'vitest';
import { playPerfectly } from '../../../src/engine/round';
import type { RoundSession } from '../../../src/engine/round-session';
import { paiGowRoundUi } from '../../../src/games/pai-gow/ui/round';
import { coachLine } from '../../../src/play/table/coach-line';
import { hintSteps, hintText } from '../../../src/play/table/hint-steps';
import { coachingOf, readEvidence } from '../../../src/study/evidence';
import { openSession } from '../../engine/open-session';

function dealTo(session: RoundSession, duty: string): void {
  const { game } = session;
  for (const action of playPerfectly(game, session.state, (_, state) => game.advise(state).id === duty).actions)
    session.take(action);
}

const steps = (session: RoundSession, coached = true) => hintSteps(paiGowRoundUi, session, coached);
const takeHint = (session: RoundSession, coached = true) => session.takeHelp(steps(session, coached).next!);

test('hints come a step at a time, are recorded, and change nothing in the round', () => {
  const { session } = openSession();
  dealTo(session, 'deliver-first');
  const { state, round } = session;
  expect([session.help, steps(session).taken]).toEqual([[], null]);
  for (let i = 0; i < 3; i++) takeHint(session);
  expect(steps(session)).toMatchObject({
    next: null,
    taken: { hints: [{ kind: 'question' }, { kind: 'rule' }, { kind: 'answer' }] },
  });
  const where = { duty: 'deliver-first', step: 'deliver', action: round.actions.length };
  expect(session.help).toMatchObject(['question', 'rule', 'answer'].map((kind) => ({ kind, ...where })));
  expect([session.state, session.round]).toEqual([state, round]);

  dealTo(session, 'set');
  expect(steps(session)).toMatchObject({ taken: null, next: { kind: 'question' } });
});

test('a resumed round goes on from the hint that it had reached', () => {
  const { session, saves } = openSession();
  dealTo(session, 'set');
  takeHint(session);
  const { round, help } = structuredClone(saves.at(-1)!);
  expect(steps(openSession({ round, help }).session)).toMatchObject({
    taken: { hints: [{ kind: 'question' }] },
    next: { kind: 'rule' },
  });
});

test('hints that the coach has answered are only for a trainee alone, who can also ask for the coach’s line', () => {
  const { session } = openSession();
  dealTo(session, 'spread');
  expect(steps(session).next).toBeNull();
  takeHint(session, false);
  expect(steps(session, false).taken!.hints.map(hintText)).toEqual([coachLine(paiGowRoundUi, session).line]);
  dealTo(session, 'head');
  expect([steps(session).next, steps(session, false).next?.kind]).toEqual([null, 'question']);
});

test('the same step is recorded once, and none is recorded after the end', () => {
  const { session } = openSession();
  session.takeHelp({ kind: 'show-me', problem: 'a' });
  session.takeHelp({ kind: 'show-me', problem: 'a' });
  session.close();
  session.takeHelp({ kind: 'show-me', problem: 'b' });
  expect(session.help).toHaveLength(1);
});

test('work with help is stored as coached, under the same version', () => {
  const { session } = openSession();
  const stored = () =>
    readEvidence({
      version: 1,
      id: 'a',
      learner: 'b',
      game: 'pai-gow',
      at: 1,
      source: { kind: 'drill', drill: 'count' },
      uses: [],
      ...coachingOf(false, session.help),
    });
  expect(stored()).toMatchObject({ coached: false });
  dealTo(session, 'set');
  takeHint(session);
  expect(stored()).toMatchObject({ coached: true, help: [{ duty: 'set', kind: 'question' }] });
});
