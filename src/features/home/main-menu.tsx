import type { ComponentProps, VNode } from 'preact';
import type { GameUi } from '../../game-api/game-ui';
import { t, tDynamic } from '../../i18n';
import { countAttempts } from '../../storage/device';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';

const SCREENS = ['course', 'drills', 'progress', 'mock', 'shift', 'rules', 'houses', 'open', 'supervisor'] as const;

interface MenuEntryProps {
  readonly game: string;
  readonly path: readonly string[];
  readonly icon: ComponentProps<typeof Icon>['name'];
  /** The prefix of the text keys for its `name` and `about`. */
  readonly words: string;
}

function MenuEntry({ game, path, icon, words }: MenuEntryProps): VNode {
  return (
    <PathButton path={path} look="place">
      <Icon name={icon} />
      <span>
        <b>{tDynamic(`${words}.name`, {}, game)}</b>
        <span class="quiet">{tDynamic(`${words}.about`, {}, game)}</span>
      </span>
      <Icon name="next" />
    </PathButton>
  );
}

export function MainMenu({ gameUi, atSchool }: { gameUi: GameUi; atSchool: boolean }): VNode {
  const sittings = useLoaded(countAttempts, []);
  return (
    <nav class="places" aria-label={t('home.places')}>
      {SCREENS.filter((place) => place !== 'shift' || gameUi.linkOnly.includes(place)).map((place) => (
        <MenuEntry
          key={place}
          game={gameUi.id}
          path={place === 'houses' ? [place, gameUi.id] : [place]}
          icon={place === 'shift' ? 'chip' : place}
          words={`place.${place}`}
          {...(atSchool && place === 'supervisor' && { path: ['school'], words: 'schoolHome.staff' })}
        />
      ))}
      {sittings.status === 'ready' && sittings.value > 0 && (
        <MenuEntry game={gameUi.id} path={['exams']} icon="tick" words="place.exams" />
      )}
      {gameUi.pages?.map(({ id }) => (
        <MenuEntry
          key={id}
          game={gameUi.id}
          path={['page', gameUi.id, id]}
          icon="chip"
          words={`game.${gameUi.id}.page.${id}`}
        />
      ))}
    </nav>
  );
}
