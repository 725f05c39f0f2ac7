import type { Advice, Game, RoundState } from '../../engine/game';
import { hasWords, t } from '../../text';
import type { GameKit } from '../game-kit';
import type { Coaching } from './coach-bar';
import type { RoundSession } from './round-session';

/** Puts `<game>.advice.preface.<name>` before a sentence, where the advice names one. */
function withPreface({ key, facts }: Advice, sentence: string, twin: string = ''): string {
  const preface = facts?.preface;
  if (typeof preface !== 'string') return sentence;
  return `${t(`${key.slice(0, key.lastIndexOf('.'))}.preface.${preface}${twin}`, facts)} ${sentence}`;
}

export function sayAdvice(advice: Advice): string {
  return withPreface(advice, t(advice.key, advice.facts));
}

/** What the coach tells a trainee to do now. */
export function coachLine(
  kit: GameKit,
  { state, draft }: Pick<RoundSession, 'state' | 'draft'>,
): Pick<Coaching, 'line' | 'afterPause'> {
  const instruction = kit.instruct(state, draft);
  return { line: sayAdvice(instruction), afterPause: instruction.afterPause };
}

/** The coach's advice as it is told to someone who only watches. */
export function narration(game: Game, state: RoundState): string {
  const advice = game.advise(state);
  const { key, facts } = advice;
  const twin = `${key}Watch`;
  const told = hasWords(twin) || hasWords(`${twin}_${String(facts?.case)}`);
  return withPreface(advice, t(told ? twin : key, facts), 'Watch');
}
