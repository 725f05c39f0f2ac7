import type { VNode } from 'preact';
import { formatMoney } from '../../../../../engine/money';
import type { FigureProps } from '../../../../../game-api/learning-ui';
import { t, tDynamic } from '../../../../../i18n';
import { formatCard } from '../../../rules/cards';
import type { ShiftFigure } from '../../../shift/course/figures';
import { StepsInOrder } from './steps-in-order';
import '../../../shift/words/en/course';
import './figure.css';

function SlipAndCount({ paper, table, counted }: ShiftFigure & { kind: 'paper' }): VNode {
  const rows = (cell: (line: (typeof paper.lines)[number]) => string): VNode[] =>
    paper.lines.map((line) => (
      <tr key={line.chip}>
        <th scope="row">{formatMoney(line.chip)}</th>
        <td>{cell(line)}</td>
      </tr>
    ));
  return (
    <div class="shift-papers">
      <table class="shift-paper">
        <caption>
          {tDynamic(`paiGow.shiftTask.paper.${paper.kind}`)}
          <br />
          {t('paiGow.shiftTask.paper.table', { table: paper.table })}
        </caption>
        <tbody>
          {rows(({ sum }) => formatMoney(sum))}
          <tr class="total">
            <th scope="row">{t('paiGow.shiftTask.paper.total')}</th>
            <td>{formatMoney(paper.total)}</td>
          </tr>
        </tbody>
      </table>
      <table class="shift-count">
        <caption>
          {t('paiGow.shiftTask.paper.counted')}
          <br />
          {t('paiGow.shiftTask.paper.table', { table })}
        </caption>
        <tbody>{rows(({ chip }) => t('paiGow.shiftTask.paper.chips', { number: counted[chip] ?? 0 }))}</tbody>
      </table>
    </div>
  );
}

export function ShiftPicture({ figure, onAnswer }: Omit<FigureProps<ShiftFigure, unknown>, 'house'>): VNode {
  switch (figure.kind) {
    case 'steps':
      return <StepsInOrder steps={figure.steps} offered={figure.offered} onAnswer={onAnswer} />;
    case 'paper':
      return <SlipAndCount {...figure} />;
    case 'cash':
      return (
        <ul class="shift-cash">
          {figure.notes.map((note, index) => (
            <li key={index}>{formatMoney(note)}</li>
          ))}
        </ul>
      );
    case 'deck':
      return <p>{t('paiGow.shiftTask.deck.card', { card: figure.cards.map(formatCard) })}</p>;
    case 'identity':
      return (
        <div class="shift-papers">
          <p class="shift-paper">{t('paiGow.shiftTask.age.born', figure)}</p>
          <p class="shift-count">{t('paiGow.shiftTask.age.today', figure)}</p>
        </div>
      );
  }
}
