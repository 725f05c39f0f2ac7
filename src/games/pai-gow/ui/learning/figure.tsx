import type { VNode } from 'preact';
import type { FigureProps } from '../../../../game-api/learning-ui';
import { say, t } from '../../../../i18n';
import type { FigureRow, PaiGowFigure } from '../../course/figures';
import type { House } from '../../procedure/house';
import { tableOf } from '../../procedure/side-bet-settings';
import { parseHand, rankIndex, RANKS } from '../../rules/cards';
import { isShiftFigure, type ShiftFigure } from '../../shift/course/figures';
import { ShiftPicture } from '../shift/learning/figure';
import { Cards } from '../shared/cards';
import { HandsDemo } from '../shared/hands/hands-demo';
import { Ranking } from '../shared/ranking-page';
import { BetTable } from '../shared/side-bet-table';
import { Exceptions, FortunePays, QuadsPicture, RuleInPlace, TwoHands, TwoPairPicture } from './pictures';
import { PlayAHand } from './play-a-hand';
import { SetAHand } from './split-cards';
import './figure.css';

function Row({ row, house }: { row: FigureRow; house: House }): VNode {
  return (
    <span class="figure-row">
      {row.label && <b>{say(row.label)}</b>}
      {'cards' in row ? <Cards cards={row.cards} /> : <TwoHands setting={row.setting} wheel={house.wheel} />}
    </span>
  );
}

/** Where things are on the table, as the dealer sees it. */
function TableMap(): VNode {
  return (
    <ul class="table-map">
      {(['players', 'limits', 'cards', 'holder', 'rack', 'cup'] as const).map((part) => (
        <li key={part} data-part={part} style={{ gridArea: part }}>
          {part === 'cards' && <Cards cards={parseHand('Kd Jc 9h 7s 6d 4c 2h')} />}
          {t(`paiGow.quiz.map.${part}`)}
        </li>
      ))}
    </ul>
  );
}

/** A lesson's picture, or the cards that the learner handles in it. */
export function Figure({ figure, house, onAnswer }: FigureProps<PaiGowFigure | ShiftFigure, House>): VNode {
  if (isShiftFigure(figure)) return <ShiftPicture figure={figure} onAnswer={onAnswer} />;
  switch (figure.kind) {
    case 'cards':
      return (
        <span class="figure-rows">
          {figure.rows.map((row, index) => (
            <Row key={index} row={row} house={house} />
          ))}
        </span>
      );
    case 'set':
      return <SetAHand figure={figure} house={house} onAnswer={onAnswer} />;
    case 'play':
      return <PlayAHand figure={figure} house={house} onAnswer={onAnswer} />;
    case 'move':
      return <HandsDemo move={figure.move} />;
    case 'ranks':
      return (
        <p class="rank-order">
          <span class="quiet">{t('paiGow.quiz.order')}</span>
          <b>{RANKS.toReversed().map(rankIndex).join(' ')}</b>
        </p>
      );
    case 'ladder':
      return <Ranking ladder />;
    case 'two-pair-table':
      return <TwoPairPicture house={house} />;
    case 'quads-table':
      return <QuadsPicture house={house} />;
    case 'pay-table':
      return <FortunePays house={house} />;
    case 'side-bet': {
      const bet = tableOf(house, figure.id);
      return bet ? <BetTable bet={bet} /> : <></>;
    }
    case 'table-map':
      return <TableMap />;
    case 'rules':
      return <RuleInPlace index={figure.index} house={house} />;
    case 'exceptions':
      return <Exceptions house={house} />;
  }
}
