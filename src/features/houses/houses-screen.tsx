import type { VNode } from 'preact';
import { InputError } from '../../engine/input-error';
import { GAMES } from '../../app/games';
import { splitParts } from '../../formats/packed-parts';
import { addWords } from '../../i18n';
import { houses as words } from './words/en/houses';
import { findGame } from '../../play/link';
import { Loading, ErrorPage } from '../../ui/error-page';
import type { ScreenProps } from '../../app/routes';
import { useLoaded } from '../../ui/use-loaded';
import { CardPage } from './card-page';
import { ComparePage } from './compare-page';
import { EditPage } from './edit-page';
import './houses.css';
import { ListPage } from './list-page';
import { ReceivePage } from './receive-page';
import { findHouse, openHouseLibrary } from './house-library';

addWords('houses', words, 'features/houses/houses');

/** `#/house/<packed>` is a house that someone has sent, and `#/houses/<game>/<page>/<id>` is one on this device. */
export function HousesScreen({ address: { path }, houses }: ScreenProps): VNode {
  const [screen, subject, page, id] = path;
  const opened = useLoaded(
    async () =>
      openHouseLibrary(findGame(GAMES, screen === 'house' ? splitParts(subject ?? '').game : subject), houses),
    [],
  );
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  const library = opened.value;
  if (screen === 'house') return <ReceivePage library={library} packed={subject ?? ''} />;
  switch (page) {
    case undefined:
      return <ListPage library={library} />;
    case 'edit':
    case 'copy':
      return <EditPage library={library} source={findHouse(library, id)} copy={page === 'copy'} />;
    case 'compare':
      return <ComparePage library={library} first={findHouse(library, id)} />;
    case 'card':
      return <CardPage library={library} house={findHouse(library, id).house} />;
    default:
      return <ErrorPage error={new InputError('noScreen')} />;
  }
}
