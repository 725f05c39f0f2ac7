import type { Facts } from '../../../engine/phrase';
import { commissionOf, takesCommission, type House } from './house';

/** How often the cup is shaken. `times` picks the words for it. */
export function shakeFacts({ shakes: { min, max } }: House): Facts {
  if (max === null) return { times: min === 1 ? 'any' : 'from', min };
  return { times: min < max ? 'range' : min === 1 ? 'once' : 'exactly', min, max };
}

/** The commission that the game takes. `winning` says whether a win is paid `net` of it or in `full`. */
export function commissionFacts(house: House): Facts {
  const { percent, step, rounding } = commissionOf(house);
  return { percent, step, rounding, winning: percent > 0 ? 'net' : 'full' };
}

/** How a winner is paid in this house. */
export function winsFacts(house: House): Facts {
  if (house.variant !== 'standard') return { case: house.variant };
  return takesCommission(house) ? { case: 'standard', ...commissionFacts(house) } : { case: 'free' };
}
