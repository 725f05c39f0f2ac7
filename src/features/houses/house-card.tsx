import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { NamedHouse } from '../../engine/house';
import type { HouseUi } from '../../game-api/house-ui';
import { t, tDynamic } from '../../i18n';
import { urlOfPath } from '../../ui/address';
import type { HouseLibrary } from './house-library';
import { HousesPage } from './page';
import './house-card.css';

const LARGEST_PT = 10;
const SMALLEST_PT = 5;
const LONG_PT = 8;
const STEP_PT = 0.2;

/** Columns that do not fit overflow to the right, so the font shrinks until they all fit, or else the card grows. */
function fit(card: HTMLElement, body: HTMLElement): void {
  card.classList.remove('long');
  for (let size = LARGEST_PT; size >= SMALLEST_PT; size -= STEP_PT) {
    card.style.fontSize = `${size}pt`;
    if (body.scrollWidth <= body.clientWidth + 1) return;
  }
  card.classList.add('long');
  card.style.fontSize = `${LONG_PT}pt`;
}

/** A house on one sheet of paper, at a size that both A4 and Letter hold. */
export function HouseCard({ houseUi, house }: { houseUi: HouseUi; house: NamedHouse }): VNode {
  const card = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => {
      if (card.current && body.current) fit(card.current, body.current);
    };
    refit();
    void document.fonts.ready.then(refit);
  }, [house]);
  return (
    <div class="paper" tabIndex={0} role="group" aria-label={t('houses.do.card')}>
      <article ref={card} class="house-card">
        <header>
          <h2>{house.name}</h2>
          <span>{[tDynamic(`game.${houseUi.rules.game}.name`), t('name')].join(t('dot'))}</span>
        </header>
        <div ref={body}>
          <houseUi.Card house={house} />
        </div>
      </article>
    </div>
  );
}

export function CardPage({ library, house }: { library: HouseLibrary; house: NamedHouse }): VNode {
  const printButton = (
    <button type="button" class="button primary" onClick={() => print()}>
      {t('houses.print')}
    </button>
  );
  return (
    <HousesPage
      title={t('houses.do.card')}
      back={urlOfPath('houses', library.gameUi.id)}
      actions={printButton}
      printable
    >
      <HouseCard houseUi={library.houseUi} house={house} />
    </HousesPage>
  );
}
