import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import type { RoundProgress } from '../engine/round-session';
import { readRound, writeRound } from '../formats/round-file';
import { ROUND_RECORD_VERSION } from '../formats/round-record-schema';
import type { GameUi } from '../game-api/game-ui';
import type { RoundUi } from '../game-api/round-ui';
import { currentLearner } from '../storage/browser/preferences';
import { randomId } from '../storage/browser/random-id';
import type { RoundRecord } from '../storage/rounds/round-record';
import type { RoundStore } from '../storage/rounds/round-store';
import { findGame, formatLink, type RoundLink } from './round-link';

/** A round with the game that can deal it. */
export interface OpenRound {
  readonly roundUi: RoundUi;
  readonly link: RoundLink;
  readonly record: RoundRecord;
}

export async function openStored(games: readonly GameUi[], store: RoundStore, id: string): Promise<OpenRound> {
  const record = await store.get(id);
  const gameUi = findGame(games, record.file.game);
  return {
    roundUi: await gameUi.loadRound({ noShift: record.settings.shift === undefined }),
    link: { gameUi, seed: record.file.seed, settings: record.settings },
    record,
  };
}

/** A damaged record is ignored, so that its link can still be opened. */
function canReplay(roundUi: RoundUi, record: RoundRecord): boolean {
  try {
    readRound(record.file, roundUi.procedure);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * Resumes this link's unfinished round if there is one, so that a reload loses nothing. Otherwise it starts a new one.
 */
export async function openLink(store: RoundStore, link: RoundLink): Promise<OpenRound> {
  const query = formatLink(link);
  const [roundUi, unfinished, finished] = await Promise.all([
    link.gameUi.loadRound({ noShift: link.settings.shift === undefined }),
    store.findUnfinished(currentLearner(), query),
    store.countFinished(currentLearner()),
  ]);
  if (unfinished && canReplay(roundUi, unfinished)) return { roundUi, link, record: unfinished };
  const record: RoundRecord = {
    version: ROUND_RECORD_VERSION,
    id: randomId(),
    learner: currentLearner(),
    number: finished + 1,
    settings: link.settings,
    link: query,
    startedAt: Date.now(),
    finishedAt: null,
    elapsed: 0,
    draft: null,
    file: {
      ...writeRound(roundUi.procedure.game, { ...roundUi.setUp(link.settings), seed: link.seed, actions: [] }),
      marks: [],
    },
  };
  return { roundUi, link, record };
}

export function recordProgress(
  record: RoundRecord,
  game: Game,
  { round, state, elapsed, draft, help }: RoundProgress,
): RoundRecord {
  // A round that is taken over keeps the help for the actions that it keeps.
  const taken = help ?? record.help?.filter(({ action }) => action < round.actions.length) ?? [];
  return {
    ...record,
    finishedAt: state.complete ? Date.now() : null,
    elapsed,
    draft: state.complete ? null : draft,
    ...((record.help ?? taken[0]) && { help: [...taken] }),
    file: { ...writeRound(game, round), marks: state.marks },
  };
}
