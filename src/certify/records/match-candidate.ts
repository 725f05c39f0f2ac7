import { distance } from 'fastest-levenshtein';
import type { Result } from '../attempt/result';
import { bareBadge, plainWords, rosterKeyOf, sameName, type Candidate, type Identity } from '../people/identity';

const MAX_SUGGESTIONS = 4;

/** The first release stored the username from a learning management system as the badge. */
export function candidateOf({ candidate, sitting }: Pick<Result, 'candidate' | 'sitting'>): Candidate {
  const { name, badge, login = badge } = candidate;
  return sitting === 'lms' ? { name, badge: '', ...(login && { login }) } : { name, badge };
}

/** Whether a name may be another one mistyped, without its accents, or with a part left out. */
function isNearName(a: readonly string[], b: readonly string[]): boolean {
  const [few, many] = a.length < b.length ? [a, b] : [b, a];
  if (few.length > 0 && few.length < many.length && few.every((word) => many.includes(word))) return true;
  const [left, right] = [a.join(''), b.join('')];
  const typos = Math.min(distance(left, right), distance(a.toSorted().join(''), b.toSorted().join('')));
  return typos <= Math.min(2, Math.floor(left.length / 5));
}

/** Who a candidate may be, the likeliest first. The name counts for more, as a badge is easier to mistype. */
export function suggestionsFor<T extends Identity>(candidate: Candidate, people: readonly T[]): T[] {
  const badge = bareBadge(candidate.badge || (candidate.login ?? ''));
  const words = plainWords(candidate.name);
  const likeness = (person: T): number =>
    (sameName(person.name, candidate.name) ? 6 : isNearName(words, plainWords(person.name)) ? 4 : 0) +
    (badge && badge === bareBadge(person.badge) ? 3 : 0);
  return people
    .map((person) => ({ person, likeness: likeness(person) }))
    .filter((each) => each.likeness > 0)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ person }) => person);
}

/**
 * The one person whose name and badge both match. The badge may be missing, or typed without its leading zeros.
 * `newcomer` means that no one on the roster is similar. `unsure` means that the supervisor must choose.
 */
export function matchCandidate<T extends Identity>(
  candidate: Candidate,
  people: readonly T[],
): T | 'newcomer' | 'unsure' {
  const typed = candidate.badge || (candidate.login ?? '');
  const hasTypedBadge = ({ badge }: Identity): boolean =>
    Boolean(badge && typed) && bareBadge(badge) === bareBadge(typed);
  const namesakes = people.filter(({ name }) => sameName(name, candidate.name));
  const othersBadge = candidate.badge !== '' && people.some(hasTypedBadge);
  const fits = [
    namesakes.filter((person) => typed && rosterKeyOf(person) === rosterKeyOf({ name: '', badge: typed })),
    namesakes.filter(hasTypedBadge),
    othersBadge ? [] : namesakes.filter(({ badge }) => !badge || !candidate.badge),
  ].find((found) => found.length > 0);
  // Someone with the same name and another badge may have mistyped their badge.
  const rivals = fits?.[0] && candidate.badge && !fits[0].badge ? namesakes : fits;
  if (fits?.[0] && rivals?.length === 1) return fits[0];
  return suggestionsFor(candidate, people).length > 0 ? 'unsure' : 'newcomer';
}
