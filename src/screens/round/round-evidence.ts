import { score } from '../../engine/mark';
import { GAMES } from '../../games/list';
import type { RoundRecord } from '../../storage/round-record';
import type { RoundStore } from '../../storage/round-store';
import { EVIDENCE_VERSION } from '../../study/evidence';
import { triesIn } from '../../study/tries';
import type { GameKit } from '../game-kit';
import { findGame } from '../link';
import { houseKey, modeOf } from '../settings';

/** Adds what a finished round showed to its dealer's evidence. A round counts once, however often this is called. */
export async function keepEvidence(store: RoundStore, kit: GameKit, record: RoundRecord): Promise<void> {
  const { id, learner, settings, finishedAt, takenOver, file } = record;
  if (finishedAt === null || modeOf(settings) === 'watch') return;
  const { course } = await kit.loadLearning();
  // Whoever takes a round over has just seen the answer.
  const coached = modeOf(settings) === 'guided' || takenOver !== undefined;
  const fairTest = !coached && kit.nudge(settings) === null;
  await store.evidence.add({
    version: EVIDENCE_VERSION,
    id: `round-${id}`,
    learner,
    game: file.game,
    at: finishedAt,
    source: {
      kind: 'round',
      round: id,
      score: fairTest ? score(file.marks) : null,
      house: houseKey(findGame(GAMES, file.game), settings),
    },
    coached,
    uses: triesIn(kit.game, course, kit.read(file), takenOver?.action),
  });
}
