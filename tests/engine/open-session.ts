import type { Round } from '../../src/engine/round';
import { RoundSession, type RoundProgress, type SessionSetup } from '../../src/engine/round-session';
import { paiGowRoundUi } from '../../src/games/pai-gow/ui/round';
import { browserClock } from '../../src/play/browser-clock';

const SETTINGS = { way: 'las-vegas', shuffle: 'hand', extent: 'full', events: 'quiet', players: '3' };
const ROUND: Round = { ...paiGowRoundUi.setUp(SETTINGS), seed: 'session', actions: [] };

/** A session on the fake clock, with its table in view, and all that it saves. */
export function openSession(changes: Partial<SessionSetup> = {}): { session: RoundSession; saves: RoundProgress[] } {
  const saves: RoundProgress[] = [];
  const session = new RoundSession({
    game: paiGowRoundUi.procedure.game,
    round: ROUND,
    elapsed: 0,
    draft: null,
    wakes: true,
    clock: { ...browserClock, now: () => Date.now() },
    save: (progress) => saves.push(progress),
    ...changes,
  });
  session.setPaused('loading', false);
  return { session, saves };
}
