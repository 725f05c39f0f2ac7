import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { total } from '../../../../engine/dice';
import { t } from '../../../../i18n';
import { Die } from '../../../../ui/dice';
import type { House } from '../../procedure/house';
import { oddsFacts } from '../../procedure/spot-facts';
import { winners } from '../../rules/bets';
import { oddsOn } from '../../rules/pay-table';
import { FACES, sizeOf, sortedFaces } from '../../rules/spots';
import { spotName } from '../../table/words';
import '../shared/sic-bo.css';

/** Any three dice, and what each spot that wins on them pays. */
export function Checker({ house }: { house: House }): VNode {
  const [faces, setFaces] = useState<readonly number[]>([2, 2, 5]);
  const winning = winners(house, faces);
  return (
    <div class="sic-checker">
      <div>
        {faces.map((chosen, die) => (
          <div key={die} role="group" aria-label={t('sicBo.checker.die', { number: die + 1 })}>
            {FACES.map((face) => (
              <button
                key={face}
                type="button"
                data-face={`${die}-${face}`}
                aria-label={String(face)}
                aria-pressed={face === chosen}
                onClick={() => setFaces((old) => old.with(die, face))}
              >
                <Die face={face} />
              </button>
            ))}
          </div>
        ))}
      </div>
      <div role="status">
        <b>
          {t('sicBo.checker.result', {
            faces: sortedFaces(faces),
            total: total(faces),
            size: sizeOf(faces),
            count: winning.length,
          })}
        </b>
        <ul>
          {winning.map((spot) => (
            <li key={spot.id}>
              {t('sicBo.checker.pays', { name: spotName(spot.id), ...oddsFacts([oddsOn(house.pays, spot, faces)]) })}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
