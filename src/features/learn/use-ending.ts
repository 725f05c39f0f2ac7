import { withWords } from '../../i18n';
import type { Ending } from '../../play/scorecard/ending';
import { isAtSchool } from '../../storage/browser/at-school';
import { useLoaded } from '../../ui/use-loaded';
import type { Ended } from '../homework/ending';

const WAITING: Ending = { notice: null, button: null };

/** The ending of a lesson, a drill or a round that was homework. Null for any other, which keeps its usual Next button. */
export function useEnding(describe: () => Ended | Promise<Ended>): Ending | null {
  const loaded = useLoaded(
    async () => (isAtSchool() ? (await withWords(import('../homework/ending'))).endingOf(await describe()) : null),
    [],
  );
  if (loaded.status === 'loading') return isAtSchool() ? WAITING : null;
  return loaded.status === 'ready' ? loaded.value : null;
}
