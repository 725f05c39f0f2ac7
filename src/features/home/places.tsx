import type { VNode } from 'preact';
import { countSittings } from '../../storage/device';
import { t } from '../../i18n';
import type { GameUi } from '../../game-api/game-ui';
import { useLoaded } from '../../ui/use-loaded';
import { Place } from './place';

const PLACES = ['course', 'drills', 'progress', 'mock', 'rules', 'houses', 'open', 'supervisor'] as const;

export function Places({ gameUi }: { gameUi: GameUi }): VNode {
  const sittings = useLoaded(countSittings, []);
  return (
    <nav class="places" aria-label={t('home.places')}>
      {PLACES.map((place) => (
        <Place
          key={place}
          path={place === 'houses' ? [place, gameUi.id] : [place]}
          icon={place}
          words={`place.${place}`}
        />
      ))}
      {sittings.status === 'ready' && sittings.value > 0 && <Place path={['exams']} icon="tick" words="place.exams" />}
      {gameUi.pages?.map(({ id }) => (
        <Place key={id} path={['page', gameUi.id, id]} icon="chip" words={`game.${gameUi.id}.page.${id}`} />
      ))}
    </nav>
  );
}
