import type { Facts } from '../../../engine/phrase';
import { spotOf } from '../rules/spots';

/** What a sentence needs to name a spot, with `$t(sicBo.spot.{{kind}})`. */
export function spotFacts(id: string): Facts {
  const { kind, numbers } = spotOf(id);
  return { spot: id, kind, numbers: numbers.join('-') };
}
