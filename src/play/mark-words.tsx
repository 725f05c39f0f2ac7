import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { RoundState } from '../engine/game';
import type { LikelyMistake } from '../engine/hint';
import type { Mark } from '../engine/mark';
import { replay } from '../engine/round';
import type { RoundUi } from '../game-api/round-ui';
import { everyCase, say, t, tDynamic, tOptional } from '../i18n';
import { Glossed } from '../ui/glossed';
import { InLesson } from '../ui/severity-badge';
import { MarkedRound } from './marked-round';
import './words/en/play';

/** Unless the answer is shown, what was done does not give the sum of a bet that the trainee has to read. */
export function markText(
  words: string,
  mark: Mark,
  part: 'title' | 'did' | 'due' | 'why',
  showsAnswer: boolean = true,
): string {
  const name = part === 'did' && !showsAnswer && mark.facts.unread ? 'didUnread' : part;
  return tDynamic(`${words}.mark.${mark.id}.${name}`, mark.facts);
}

/** The name of a kind of mark. Some have a title only for each way of earning them. */
export function markName(words: string, id: string): string {
  const key = `${words}.mark.${id}.title`;
  return tOptional(key) ?? everyCase(key).join(' / ');
}

interface MarkWordsProps {
  readonly roundUi: RoundUi;
  readonly mark: Mark;
  readonly showDue: boolean;
  /** The rule that applies, while the answer is hidden. */
  readonly rule?: string | undefined;
  /** Needed only away from the mark's own table or scorecard. */
  readonly house?: unknown;
}

function useLikelyMistake({ roundUi, mark, house }: MarkWordsProps): LikelyMistake | null {
  const marked = useContext(MarkedRound);
  return useMemo(() => {
    const round = marked?.round;
    const before = (): RoundState | undefined =>
      marked && round ? replay(marked.game, { ...round, actions: round.actions.slice(0, mark.action) }) : undefined;
    const rules = house ?? round?.house;
    return rules === undefined ? null : roundUi.likelyMistake(mark, rules, before);
  }, [roundUi, mark, house]);
}

/** What was done, what was due, why, the likely mistake, and what it would have cost. */
export function MarkWords(props: MarkWordsProps): VNode {
  const { roundUi, mark, showDue, rule } = props;
  const likely = useLikelyMistake(props);
  const parts = showDue ? (['did', 'due', 'why'] as const) : (['did', 'why'] as const);
  // A beginner needs one example of the cost, and would drown in a line for every seat.
  const mostCosts = useContext(InLesson) ? 1 : Infinity;
  const cost = showDue ? roundUi.procedure.costOf(mark).slice(0, mostCosts) : [];
  return (
    <dl class="mark-words">
      {parts.map((part) => (
        <div key={part} class={part}>
          <dt>{t(`mark.${part}`)}</dt>
          <dd>
            <Glossed text={markText(roundUi.procedure.words, mark, part, showDue)} />
          </dd>
        </div>
      ))}
      {rule && (
        <div class="due" data-rule-hint>
          <dt>{t('help.kind.rule')}</dt>
          <dd>
            <Glossed text={rule} />
          </dd>
        </div>
      )}
      {likely && (showDue || !likely.revealing) && (
        <div class="likely" data-likely>
          <dt>{t('help.likely')}</dt>
          <dd>
            <Glossed text={say(likely)} />
          </dd>
        </div>
      )}
      {cost.length > 0 && (
        <div class="cost" data-cost>
          <dt>{t('mark.cost')}</dt>
          <dd>
            <Glossed text={cost.map(say).join(' ')} />
          </dd>
        </div>
      )}
    </dl>
  );
}
