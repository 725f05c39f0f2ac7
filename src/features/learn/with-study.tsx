import type { ComponentType, VNode } from 'preact';
import { chosenGame, chosenSettings, listHouses } from '../../play/chosen';
import { displayOf } from '../../play/display';
import type { Display } from '../../play/link';
import { Loading, ErrorPage } from '../../ui/error-page';
import type { ScreenProps } from '../../app/routes';
import { usualSettings } from '../../game-api/settings';
import { useLoaded } from '../../ui/use-loaded';
import { Study } from './study';

export interface StudyProps {
  readonly study: Study;
  readonly display: Display;
  /** The address's path, after the screen's own name. */
  readonly path: readonly string[];
}

/** Makes a screen that opens once the chosen game, its course and the learner's evidence have loaded. */
export function withStudy(View: ComponentType<StudyProps>): ComponentType<ScreenProps> {
  return function StudyScreen({ address: { path, query }, store, houses }: ScreenProps): VNode {
    const opened = useLoaded(async () => {
      const gameUi = chosenGame(query);
      const listed = await listHouses(gameUi, houses);
      // The drill that an exam leads to is dealt in the exam's house.
      const house = query.get('house');
      const settings = house === null ? chosenSettings(gameUi, listed) : { ...usualSettings(gameUi), house };
      return { display: displayOf(query), study: await Study.open(store, gameUi, settings, listed) };
    }, []);
    if (opened.status === 'loading') return <Loading />;
    if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
    return <View {...opened.value} path={path.slice(1)} />;
  };
}
