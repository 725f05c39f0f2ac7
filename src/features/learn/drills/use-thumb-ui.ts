import { useLayoutEffect, useState } from 'preact/hooks';
import type { ThumbUi } from '../../../game-api/thumb-ui';
import { useLoaded } from '../../../ui/use-loaded';
import type { Study } from '../study';

const UPRIGHT_PHONE = '(max-width: 500px) and (orientation: portrait)';

function useUprightPhone(): boolean {
  const [query] = useState(() => matchMedia(UPRIGHT_PHONE));
  const [upright, setUpright] = useState(query.matches);
  useLayoutEffect(() => {
    const update = (): void => setUpright(query.matches);
    query.addEventListener('change', update);
    return () => query.removeEventListener('change', update);
  }, [query]);
  return upright;
}

/**
 * The game's drills for one thumb, while the device is a phone held upright. Null where the table is to be used, as it
 * also is if they fail to load.
 */
export function useThumbUi({ learning }: Study): ThumbUi | 'loading' | null {
  const upright = useUprightPhone();
  const loaded = useLoaded(async () => (upright ? learning.loadThumbUi?.() : undefined), [learning, upright]);
  if (!upright || !learning.loadThumbUi || loaded.status === 'failed') return null;
  return (loaded.status === 'ready' && loaded.value) || 'loading';
}
