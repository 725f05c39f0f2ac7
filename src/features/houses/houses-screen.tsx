import type { VNode } from 'preact';
import { splitParts } from '../../formats/packed-parts';
import type { GameUi } from '../../game-api/game-ui';
import type { ScreenProps } from '../../game-api/screen';
import { findGame } from '../../play/round-link';
import { ErrorPage, Loading } from '../../ui/error-page';
import { Router, type Routes } from '../../ui/router';
import { useLoaded } from '../../ui/use-loaded';
import { ComparePage } from './compare-page';
import { EditPage } from './edit-page';
import { CardPage } from './house-card';
import { findHouse, openHouseLibrary, type HouseLibrary } from './house-library';
import { ListPage } from './list-page';
import { ReceivePage } from './receive-page';
import './words/en/houses';
import './houses.css';

interface PageProps {
  readonly games: readonly GameUi[];
  readonly library: HouseLibrary;
  readonly id: string | undefined;
}

const PAGES: Routes<PageProps> = {
  '': ListPage,
  edit: ({ library, id }) => <EditPage library={library} source={findHouse(library, id)} copy={false} />,
  copy: ({ library, id }) => <EditPage library={library} source={findHouse(library, id)} copy />,
  compare: ({ library, id }) => <ComparePage library={library} first={findHouse(library, id)} />,
  card: ({ library, id }) => <CardPage library={library} house={findHouse(library, id).house} />,
};

/** `#/house/<packed>` is a house that someone has sent, and `#/houses/<game>/<page>/<id>` is one on this device. */
export function HousesScreen({ address: { path }, games, houses }: ScreenProps): VNode {
  const [screen, name, page, id] = path;
  const opened = useLoaded(
    async () => openHouseLibrary(findGame(games, screen === 'house' ? splitParts(name ?? '').game : name), houses),
    [],
  );
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  const library = opened.value;
  if (screen === 'house') return <ReceivePage library={library} packed={name ?? ''} />;
  return <Router routes={PAGES} name={page ?? ''} props={{ games, library, id }} />;
}
