import type { ComponentChildren, VNode } from 'preact';
import { score, type Mark } from '../../engine/mark';
import { compareMarks } from '../../formats/round-file';
import type { RoundUi } from '../../game-api/round-ui';
import { t, tDynamic } from '../../i18n';
import { LongList } from '../../ui/long-list';
import { OutsideExam, SeverityBadge } from '../../ui/severity-badge';
import { markText, MarkWords } from '../mark-words';
import './marks.css';
import '../words/en/play';

interface MarkRowProps {
  readonly roundUi: RoundUi;
  readonly mark: Mark;
  readonly house: unknown;
  /** Says when it was made, where that matters. */
  readonly label?: string | undefined;
  /** What can be done about it. */
  readonly children?: ComponentChildren;
}

export function MarkRow({ roundUi, mark, house, label, children }: MarkRowProps): VNode {
  return (
    <li class={`mark ${mark.severity}`} data-mark={mark.id}>
      <header>
        <SeverityBadge severity={mark.severity} />
        <h3>{markText(roundUi.procedure.words, mark, 'title')}</h3>
        {label && <span class="mark-label">{label}</span>}
        <OutsideExam>
          <span class="quiet">{tDynamic(`${roundUi.procedure.words}.step.${mark.step}`)}</span>
        </OutsideExam>
      </header>
      <MarkWords roundUi={roundUi} mark={mark} house={house} showDue />
      <roundUi.MarkDetail mark={mark} house={house} />
      {children}
    </li>
  );
}

export function MarkList({
  roundUi,
  marks,
  house,
}: {
  roundUi: RoundUi;
  marks: readonly Mark[];
  house: unknown;
}): VNode {
  return (
    <LongList items={marks}>
      {(mark, index) => <MarkRow key={index} roundUi={roundUi} mark={mark} house={house} />}
    </LongList>
  );
}

interface RejudgedProps {
  readonly words: string;
  readonly stored: readonly Mark[];
  readonly today: readonly Mark[];
}

/** Shows where today's rules would mark a stored round differently, if anywhere. */
export function Rejudged({ words, stored, today }: RejudgedProps): VNode | null {
  const differences = compareMarks(stored, today);
  const changes = (['dropped', 'added'] as const).flatMap((change) =>
    differences[change].map((mark) => ({ change, mark })),
  );
  if (changes.length === 0) return null;
  return (
    <aside class="notice rejudged" data-rejudged>
      <p>{t('card.rejudged', { score: score(today) })}</p>
      <LongList items={changes} class="changes">
        {({ change, mark }, index) => (
          <li key={index}>
            {t(`card.${change}`, {
              title: markText(words, mark, 'title'),
              severity: t(`severity.${mark.severity}`),
              step: tDynamic(`${words}.step.${mark.step}`),
            })}
          </li>
        )}
      </LongList>
    </aside>
  );
}
