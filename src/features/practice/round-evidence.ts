import { score } from '../../engine/mark';
import { readRound } from '../../formats/round-file';
import { sameJson } from '../../formats/same-json';
import { loadCourse, type GameUi } from '../../game-api/game-ui';
import { defaultSettings, houseKey, modeOf } from '../../game-api/settings';
import { isAtSchool } from '../../storage/browser/at-school';
import type { RoundRecord } from '../../storage/rounds/round-record';
import type { RoundStore } from '../../storage/rounds/round-store';
import { roundStamp } from '../../storage/rounds/school-stamp';
import { EVIDENCE_VERSION } from '../../study/evidence';
import { evidenceIdOf, outcomeOfRound } from '../../study/tries';
import { missesSoFar } from '../../study/unfinished';

/**
 * Adds a round to its learner's evidence. A finished round adds every try, and an unfinished one only its misses. A
 * round counts once, however often this is called.
 */
export async function saveRoundEvidence(store: RoundStore, gameUi: GameUi, record: RoundRecord): Promise<void> {
  const { id, learner, settings, finishedAt, file } = record;
  if (modeOf(settings) === 'watch' || (finishedAt === null && file.marks.length === 0)) return;
  const isShift = 'shift' in settings;
  const [roundUi, course] = await Promise.all([gameUi.loadRound({ noShift: !isShift }), loadCourse(gameUi)]);
  const round = readRound(file, roundUi.procedure);
  const { uses, ...coaching } = outcomeOfRound(roundUi.procedure.game, course, round, record);
  const whole = { id: evidenceIdOf(id), uses };
  const shown = finishedAt === null ? missesSoFar(whole.id, file.marks.length, uses) : whole;
  if (shown !== whole && shown.uses.length === 0) return;
  const fairTest = finishedAt !== null && !isShift && !coaching.coached && roundUi.nextStage(settings) === null;
  // Some options add to the house, such as a side bet that it lacks. The school would not know that house.
  const plain = { ...defaultSettings(gameUi), house: settings.house ?? gameUi.houses[0] };
  const changesHouse = isAtSchool() && !sameJson(roundUi.setUp(plain).house, roundUi.setUp(settings).house);
  await store.evidence.add({
    version: EVIDENCE_VERSION,
    ...shown,
    learner,
    game: file.game,
    at: finishedAt ?? Date.now(),
    source: {
      kind: 'round',
      round: id,
      score: fairTest ? score(file.marks) : null,
      house: houseKey(gameUi, settings),
      ...(isShift ? { shift: true } : settings.chips === 'real' && { chips: 'real' }),
    },
    ...coaching,
    ...roundStamp(record, houseKey(gameUi, settings) + (changesHouse ? '&changed' : '')),
  });
}
