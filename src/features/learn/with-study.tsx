import type { ComponentType, VNode } from 'preact';
import type { GameUi } from '../../game-api/game-ui';
import type { DisplayOptions } from '../../game-api/round-ui';
import type { ScreenProps } from '../../game-api/screen';
import { defaultSettings } from '../../game-api/settings';
import { displayOf } from '../../play/display';
import { chosenGame, chosenSettings, listHouses } from '../../play/learner-choices';
import { ErrorPage, Loading } from '../../ui/error-page';
import { WithGlossary } from '../../ui/glossed';
import { useLoaded } from '../../ui/use-loaded';
import { Study } from './study';

export interface StudyProps {
  readonly games: readonly GameUi[];
  readonly study: Study;
  readonly display: DisplayOptions;
  /** The address's path, after the screen's own name. */
  readonly path: readonly string[];
}

/** Makes a screen that opens once the chosen game, its course and the learner's evidence have loaded. */
export function withStudy(View: ComponentType<StudyProps>): ComponentType<ScreenProps> {
  return function StudyScreen({ address: { path, query }, games, store, houses }: ScreenProps): VNode {
    const opened = useLoaded(async () => {
      const gameUi = chosenGame(games, query);
      const listed = await listHouses(gameUi, houses);
      // The drill that an exam leads to is dealt in the exam's house.
      const house = query.get('house');
      const own = chosenSettings(gameUi, listed);
      const settings =
        house === null ? own : { ...defaultSettings(gameUi), ...(own.chips && { chips: own.chips }), house };
      return { display: displayOf(query), study: await Study.open(store, gameUi, settings, listed) };
    }, []);
    if (opened.status === 'loading') return <Loading />;
    if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
    return (
      <WithGlossary glossary={opened.value.study.roundUi.glossary}>
        <View {...opened.value} games={games} path={path.slice(1)} />
      </WithGlossary>
    );
  };
}
