import type { Facts } from '../../../engine/phrase';
import { isFraction, type Ratio } from '../rules/odds';
import { spotOf } from '../rules/spots';

/** What a sentence needs to name a spot, with `$t(sicBo.spot.{{kind}})`. */
export function spotFacts(id: string): Facts {
  const { kind, numbers } = spotOf(id);
  return { spot: id, kind, numbers: numbers.join('-') };
}

/** What a sentence needs to say `{{odds}} to {{per}}`. A single number also has its odds on two dice and on three. */
export function oddsFacts([once, twice, thrice]: readonly [Ratio, ...Ratio[]]): Facts {
  return {
    odds: once.pays,
    per: once.to,
    ...(twice && thrice && { twice: twice.pays, twicePer: twice.to, thrice: thrice.pays, thricePer: thrice.to }),
  };
}

/** The odds at which a bet is paid. Stored marks have no `per` at odds to 1, so a fraction has sentences of its own. */
export function paidAtFacts(odds: Ratio): Facts {
  return isFraction(odds) ? { ...oddsFacts([odds]), case: 'fraction' } : { odds: odds.pays };
}
