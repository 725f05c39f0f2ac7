import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { paiGow, type PaiGowMove } from '../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { openSession } from './open-session';

const RIFFLE: PaiGowMove = { type: 'shuffle', move: 'riffle' };

beforeEach(() => void vi.useFakeTimers());
// The timer of deferred tasks is shared, and must not be left on a clock that is gone.
afterEach(() => void vi.runOnlyPendingTimers().useRealTimers());

describe('a round session', () => {
  it('sends a wait at the moment that something happens unprompted', () => {
    const { session } = openSession();
    const wakeAt = session.state.wakeAt ?? NaN;
    vi.advanceTimersByTime(wakeAt - 1);
    expect(session.round.actions).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(session.round.actions).toEqual([{ type: 'wait', at: wakeAt }]);
    vi.runAllTimers();
    expect(session.state.wakeAt).toBeNull();
  });

  it('saves a move at once, but one in mid-stroke when the stroke pauses or as the page is hidden', () => {
    const { session, saves } = openSession();
    const saved = () => saves.at(-1)?.round.actions.length;
    session.send(RIFFLE);
    session.send(RIFFLE, true);
    expect(saved()).toBe(1);
    vi.advanceTimersByTime(250);
    expect(saved()).toBe(2);
    session.send(RIFFLE, true);
    session.setPaused('hidden', true);
    expect(saved()).toBe(3);
  });

  it('counts no time, and wakes nobody, until every hold is withdrawn', () => {
    const { session } = openSession();
    vi.advanceTimersByTime(10);
    session.setPaused('sheet', true);
    session.setPaused('hidden', true);
    vi.advanceTimersByTime(60_000);
    session.setPaused('hidden', false);
    vi.advanceTimersByTime(60_000);
    session.setPaused('sheet', false);
    vi.advanceTimersByTime(5);
    session.send(RIFFLE);
    expect(session.round.actions).toEqual([{ ...RIFFLE, at: 15 }]);
  });

  it('shows the new state before `send` returns', () => {
    const { session } = openSession();
    const listener = vi.fn();
    session.listen(listener);
    session.send(RIFFLE);
    expect(listener).toHaveBeenCalledExactlyOnceWith(session.state, RIFFLE, false);
  });

  it('is taken up from its last save with the same state, time and draft', () => {
    const { session, saves } = openSession();
    vi.advanceTimersByTime(20_000);
    session.send(RIFFLE);
    expect(saves.at(-1)?.round.actions.at(-1)).toEqual({ ...RIFFLE, at: 20_000 });
    vi.advanceTimersByTime(3000);
    session.setDraft({ low: [4] });
    vi.advanceTimersByTime(86_400_000);

    const { round, elapsed, draft } = saves.at(-1)!;
    const resumed = openSession({ round, elapsed, draft }).session;
    expect(resumed.state).toEqual(session.state);
    expect(resumed.elapsed).toBe(23_000);
    expect(resumed.draft).toEqual({ low: [4] });
  });

  it('stops its clock and takes no more moves once the round is over', () => {
    const { session } = openSession();
    while (!session.state.complete) {
      const [move] = paiGow.due(session.state as PaiGowState);
      if (move && move.type !== 'wait') session.send(move);
      vi.advanceTimersByTime(500);
    }
    const { elapsed, round } = session;
    vi.advanceTimersByTime(5000);
    session.send(RIFFLE);
    expect(session.state.marks).toEqual([]);
    expect([session.elapsed, session.round]).toEqual([elapsed, round]);
  });
});
