import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { ChipsPicture } from '../../../../play/chips/chips-picture';
import { Die } from '../../../../ui/dice';
import { seatLetter, type Shown } from '../../course/worksheet';
import { DEALER, SEATS } from '../../procedure/state';
import { Cards } from '../shared/cards';

/** The dice from the side, so that one can be seen to lean, or to lie on another. */
function Throw({ faces, lie }: NonNullable<Shown['dice']>): VNode {
  const label = t('dice', { faces }) + (lie === 'flat' ? '' : t('dot') + t(`paiGow.lie.${lie}`));
  return (
    <span class="sheet-throw" data-lie={lie} role="img" aria-label={label}>
      {faces.map((face, i) => (
        <Die key={i} face={face} />
      ))}
    </span>
  );
}

/** The table as its dealer sees it. Place 1 is on the far right. */
function SeatMap({ banker, taken }: NonNullable<Shown['table']>): VNode {
  const empty = SEATS.filter((seat) => !taken.includes(seat)).map(seatLetter);
  const label = t('paiGow.sheet.count.map', {
    banker: banker === DEALER ? t('paiGow.sheet.dealer') : seatLetter(banker),
    empty: empty.length > 0 ? empty.toSorted() : '0',
  });
  return (
    <svg class="sheet-seats" viewBox="0 0 220 124" role="img" aria-label={label}>
      <path d="M42 96a68 56 0 0 1 136 0z" />
      {SEATS.map((seat) => {
        const angle = (Math.PI * (seat - 0.6)) / 5.8;
        const [x, y] = [110 + 92 * Math.cos(angle), 100 - 82 * Math.sin(angle)];
        const kind = seat === banker ? 'banker' : taken.includes(seat) ? 'taken' : 'empty';
        return (
          <g key={seat} class={kind} transform={`translate(${x} ${y})`}>
            <circle r="13" />
            <text y="5">{seatLetter(seat)}</text>
          </g>
        );
      })}
      <text x="110" y="78">
        {banker !== DEALER && t('paiGow.sheet.count.banker', { seat: seatLetter(banker) })}
      </text>
      <rect x="76" y="101" width="68" height="21" rx="10" />
      <text x="110" y="116">
        {t('paiGow.sheet.dealer')}
      </text>
    </svg>
  );
}

export function Picture({ shown: { dice, table, cards, chips, set, settings = [] } }: { shown: Shown }): VNode {
  return (
    <>
      {(dice ?? table) && (
        <div class="worksheet-row">
          {table && <SeatMap {...table} />}
          {dice && <Throw {...dice} />}
        </div>
      )}
      {chips && set && <ChipsPicture figure={chips} set={set} />}
      {cards && <Cards cards={cards} />}
      {settings.map(({ whose, high, low }, i) => (
        <div key={i} class="worksheet-row sheet-setting">
          {whose && <small>{t(`paiGow.sheet.${whose}`)}</small>}
          {[high, low].map((part, low) => (
            <span key={low}>
              {i === 0 && <small>{t(low ? 'paiGow.screens.low' : 'paiGow.screens.high')}</small>}
              <Cards cards={part} />
            </span>
          ))}
        </div>
      ))}
    </>
  );
}
