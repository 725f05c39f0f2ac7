import type { VNode } from 'preact';
import { InputError } from '../../engine/input-error';
import type { CoachBarContent } from '../../game-api/round-ui';
import type { ScreenProps } from '../../game-api/screen';
import { withWords } from '../../i18n';
import { displayOf } from '../../play/display';
import { chosenSettings, listHouses } from '../../play/learner-choices';
import { findGame } from '../../play/round-link';
import { CoachBar, useMuted } from '../../play/table/coach-bar';
import { ErrorPage, Loading } from '../../ui/error-page';
import { useLoaded } from '../../ui/use-loaded';

/** One of a game's own pages, at `#/page/<game>/<page>`, in the house that the address or the home screen names. */
export function GamePageScreen({ address: { path, query }, games, houses }: ScreenProps): VNode {
  const opened = useLoaded(async () => {
    const gameUi = findGame(games, path[1]);
    const page = gameUi.pages?.find(({ id }) => id === path[2]);
    if (!page) throw new InputError('noScreen');
    const house = query.get('house') ?? chosenSettings(gameUi, await listHouses(gameUi, houses)).house;
    return { Page: await withWords(page.load()), props: { house, seed: query.get('seed'), display: displayOf(query) } };
  }, []);
  const [muted, mute] = useMuted();
  const bar = (coaching: CoachBarContent): VNode => <CoachBar {...coaching} muted={muted} onMute={mute} />;
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  return <opened.value.Page {...opened.value.props} muted={muted} bar={bar} />;
}
