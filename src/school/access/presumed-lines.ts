import { rosterKeyOf, sameName } from '../../certify/people/identity';
import { matchCandidate } from '../../certify/records/match-candidate';
import type { JoinRequest, RosterLine } from './admission-routes';

/**
 * Who a request is taken to be from, until the supervisor says otherwise. Otherwise it says why they must choose:
 * someone is `similar`, the match already `hasTablet`, or a `twin` request has the same name or badge.
 */
export type Presumption = RosterLine | 'newcomer' | 'similar' | 'hasTablet' | 'twin';

function mayBeOnePerson(a: JoinRequest, b: JoinRequest): boolean {
  return a.badge && b.badge ? rosterKeyOf(a) === rosterKeyOf(b) : sameName(a.name, b.name);
}

export function presumeLine(
  request: JoinRequest,
  requests: readonly JoinRequest[],
  roster: readonly RosterLine[],
): Presumption {
  if (requests.some((other) => other.id !== request.id && mayBeOnePerson(request, other))) return 'twin';
  const match = matchCandidate(request, roster);
  if (typeof match === 'string') return match === 'unsure' ? 'similar' : match;
  return match.hasTablet ? 'hasTablet' : match;
}
