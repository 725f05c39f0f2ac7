import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatMoney } from '../../../../engine/money';
import type { FigureProps } from '../../../../game-api/learning-ui';
import { say, t } from '../../../../i18n';
import { playAgainst, PLAYERS_BET, type PlayedHand } from '../../course/players-turn';
import type { House } from '../../procedure/house';
import type { Card } from '../../rules/cards';
import type { Setting } from '../../rules/hand-setting';
import { arrange, type Wheel } from '../../rules/ranking';
import { Cards } from '../shared/cards';
import { Example } from './pictures';
import { SplitCards } from './split-cards';

function Showdown({ player, played, wheel }: { player: Setting; played: PlayedHand; wheel: Wheel }): VNode {
  return (
    <div class="showdown" data-result={played.result}>
      {(['high', 'low'] as const).map((hand) => (
        <section key={hand} class={played[hand] === 'win' ? 'won' : 'lost'}>
          <h2>{t(`paiGow.screens.${hand}`)}</h2>
          <small>{t('paiGow.quiz.play.dealer')}</small>
          <Cards cards={arrange(played.dealer[hand], wheel)} />
          <small>{t('paiGow.quiz.play.you')}</small>
          <Cards cards={arrange(player[hand], wheel)} />
          <b>{t(`paiGow.quiz.play.hand.${played[hand]}`)}</b>
          <p>{say(played.why[hand])}</p>
        </section>
      ))}
    </div>
  );
}

type Dealt = { readonly player: readonly Card[]; readonly dealer: readonly Card[] };

/** One hand from the player's seat: bet, split the cards in any way that is no foul, and see who wins. */
export function PlayAHand({ figure, house, onAnswer }: FigureProps<Dealt, House>): VNode {
  const [betDown, setBetDown] = useState(false);
  const [shown, setShown] = useState<{ player: Setting; played: PlayedHand } | null>(null);
  const play = (player: Setting): void => {
    const played = playAgainst(player, figure.dealer, house);
    if (!played.foul) setShown({ player, played });
    onAnswer?.({ outcome: played.foul ? 'wrong' : 'played', says: played.says });
  };
  const again = (): void => {
    setShown(null);
    onAnswer?.(null);
  };

  if (!betDown) {
    const bet = { bet: PLAYERS_BET };
    return (
      <div class="place-bet">
        <p>{t('paiGow.quiz.play.bet', bet)}</p>
        <button
          type="button"
          class="bet-chip"
          data-bet
          aria-label={t('paiGow.quiz.play.chip', bet)}
          onClick={() => setBetDown(true)}
        >
          {formatMoney(PLAYERS_BET)}
        </button>
      </div>
    );
  }
  if (shown) {
    return (
      <>
        <Showdown {...shown} wheel={house.wheel} />
        {shown.played.couldWin && (
          <button type="button" class="button" onClick={again}>
            {t('paiGow.quiz.play.again')}
          </button>
        )}
      </>
    );
  }
  return (
    <>
      {house.variant === 'face-up' && (
        <div class="figure-row">
          <b>{t('paiGow.quiz.play.dealer')}</b>
          <Example cards={figure.dealer} house={house} />
        </div>
      )}
      <SplitCards cards={figure.player} confirm={t('paiGow.quiz.set.confirm')} onSplit={play} />
    </>
  );
}
