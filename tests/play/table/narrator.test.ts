import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { RoundSession } from '../../../src/engine/round-session';
import type { RoundUi } from '../../../src/game-api/round-ui';
import { paiGowRoundUi } from '../../../src/games/pai-gow/ui/round';
import { narration } from '../../../src/play/table/coach-line';
import { Narrator } from '../../../src/play/table/narrator';
import { openSession } from '../../engine/open-session';

const roundUi: RoundUi = paiGowRoundUi;

function watch(): { session: RoundSession; narrator: Narrator; shown: string[] } {
  const { session } = openSession({ wakes: false });
  const shown: string[] = [];
  const narrator = new Narrator({
    game: roundUi.procedure.game,
    session,
    isBrisk: (move) => roundUi.table.isRepetitive(move),
    demonstrate: (move) => Promise.resolve(void shown.push(move.type)),
  });
  return { session, narrator, shown };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('the narrator', () => {
  it('deals a clean round, and leaves every line in view long enough to read', async () => {
    const { session, narrator } = watch();
    const lines = [{ text: narration(roundUi.procedure.game, session.state), from: Date.now() }];
    session.listen((state) => {
      const text = narration(roundUi.procedure.game, state);
      if (text !== lines.at(-1)?.text) lines.push({ text, from: Date.now() });
    });
    narrator.play();
    await vi.runAllTimersAsync();

    expect(session.state).toMatchObject({ complete: true, marks: [] });
    expect(lines.length).toBeGreaterThan(20);
    lines.slice(0, -1).forEach(({ text, from }, index) => {
      const wordsASecond = text.split(' ').length / ((lines[index + 1]!.from - from) / 1000);
      expect(wordsASecond, text).toBeLessThan(5);
    });
  });

  it('hurries through the 49 cards, and shows the sweep once', async () => {
    const { session, narrator, shown } = watch();
    narrator.play();
    await vi.runAllTimersAsync();
    const times = session.round.actions.filter(({ type }) => type === 'deal').map(({ at }) => at);
    expect(times).toHaveLength(49);
    expect(Math.max(...times) - Math.min(...times)).toBeLessThan(6000);
    expect(shown.filter((type) => type === 'deal')).toHaveLength(1);
  });

  it('makes no move and counts no time while paused', async () => {
    const { session, narrator } = watch();
    narrator.play();
    await vi.advanceTimersByTimeAsync(15_000);
    narrator.pause();
    const { state, elapsed } = session;
    await vi.advanceTimersByTimeAsync(60_000);
    expect(state.actions).toBeGreaterThan(0);
    expect([session.state, session.elapsed]).toEqual([state, elapsed]);
  });

  it('steps back one line at a time, and still deals a clean round from there', async () => {
    const { session, narrator } = watch();
    const states = [session.state];
    for (let line = 0; line < 12; line++) {
      narrator.step();
      await vi.runAllTimersAsync();
      states.push(session.state);
    }
    for (const state of [...states.slice(0, -1).toReversed(), states[0]]) {
      narrator.back();
      expect(session.state).toEqual(state);
    }
    narrator.play();
    await vi.runAllTimersAsync();
    expect(session.state).toMatchObject({ complete: true, marks: [] });
  });

  it('drops the move that it was showing when it is stepped back', async () => {
    let finishShowing = (): void => undefined;
    const { session } = openSession({ wakes: false });
    const narrator = new Narrator({
      game: roundUi.procedure.game,
      session,
      isBrisk: () => false,
      demonstrate: ({ type }) => new Promise((resolve) => (type === 'deal' ? (finishShowing = resolve) : resolve())),
    });
    narrator.play();
    await vi.runAllTimersAsync();
    narrator.back();
    narrator.play();
    finishShowing();
    await vi.runAllTimersAsync();
    expect(session.state.marks).toEqual([]);
    expect(session.round.actions.filter(({ type }) => type === 'deal')).toEqual([]);
  });

  it('takes twice as long at half the speed', async () => {
    const timeAt = async (speed: number): Promise<number> => {
      const { narrator } = watch();
      const began = Date.now();
      narrator.speed = speed;
      narrator.play();
      await vi.runAllTimersAsync();
      return Date.now() - began;
    };
    expect((await timeAt(0.5)) / (await timeAt(1))).toBeCloseTo(2, 0);
  });

  it('steps one line at a time', async () => {
    const { session, narrator } = watch();
    const moves = (): string[] => session.round.actions.map(({ type }) => type).filter((type) => type !== 'wait');
    for (const expected of [0, 4, 4 + 49, 4 + 49 + 1]) {
      narrator.step();
      await vi.runAllTimersAsync();
      expect(moves()).toHaveLength(expected);
    }
  });
});
