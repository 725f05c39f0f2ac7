import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { mainResults } from '../../../../src/games/pai-gow/procedure/results';
import { DEALER } from '../../../../src/games/pai-gow/procedure/state';

/** The moves of a perfect round that a right dealer may leave out, and why. */
export function isSpare(state, next, last): boolean {
  const duty = paiGow.advise(state).id;
  const results = () => mainResults(state).filter(({ place }) => place !== DEALER);
  const voided = state.deal !== last.deal;
  const nothingToCompare = () => results().every(({ reason }) => reason === 'fold');
  switch (duty) {
    // Lifting the lid sets the cup down, settling a bet turns to its seat, and gathering takes in a folded hand.
    case 'set-down':
    case 'back-to-seat':
    case 'discard-fold':
      return true;
    // The floor is called all the same, and the deal is void.
    case 'spread':
    case 'late-bet':
      return voided;
    // A hand of seven need not be counted if the wrong one is then found.
    case 'search':
      return next.type === 'search';
    // The rules do not say who is asked first.
    case 'dragon':
      return paiGow.due(state).some(({ place }) => place === next.place);
    case 'open-seat':
      return results().every(({ reason }) => reason === state.house.variant || reason === 'fold');
    case 'open-own':
    case 'set':
    case 'move-bank':
      return nothingToCompare();
    default:
      return false;
  }
}
