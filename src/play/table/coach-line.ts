import type { Game, RoundState } from '../../engine/game';
import type { Phrase } from '../../engine/phrase';
import type { RoundSession } from '../../engine/round-session';
import type { CoachBarContent, RoundUi } from '../../game-api/round-ui';
import { say, tDynamic, tOptional } from '../../i18n';

/** The keys of what is said: the preface, where the advice names one, and then its own sentence. */
function keysOf({ key, facts }: Phrase): string[] {
  const preface = facts?.preface;
  return typeof preface === 'string' ? [key.replace(/\w+$/, `preface.${preface}`), key] : [key];
}

export function coachPhrases(advice: Phrase): Phrase[] {
  return keysOf(advice).map((key) => ({ ...advice, key }));
}

/** What the coach tells a trainee to do now. */
export function coachLine(
  roundUi: RoundUi,
  { state, draft }: Pick<RoundSession, 'state' | 'draft'>,
): Pick<CoachBarContent, 'line' | 'afterPause'> {
  const instruction = roundUi.table.instruct(state, draft);
  return { line: coachPhrases(instruction).map(say).join(' '), afterPause: instruction.afterPause };
}

/** The coach's advice, worded for someone who is only watching. */
export function narration(game: Game, state: RoundState): string {
  const advice = game.advise(state);
  const forWatcher = (key: string): string => {
    const watchKey = `${key}Watch`;
    return tOptional(watchKey, advice.facts) ?? tDynamic(key, advice.facts);
  };
  return keysOf(advice).map(forWatcher).join(' ');
}
