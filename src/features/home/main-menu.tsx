import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameUi } from '../../game-api/game-ui';
import { t, tDynamic } from '../../i18n';
import { countAttempts } from '../../storage/device';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';

const MAIN_PLACES = ['course', 'drills', 'progress', 'rules'] as const;

/** Someone who comes back from a place under More finds it still open. */
let leftOpen = false;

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

interface MenuProps {
  readonly gameUi: GameUi;
  readonly atSchool: boolean;
}

function MorePlaces({ gameUi, atSchool }: MenuProps): VNode {
  const game = gameUi.id;
  const sittings = useLoaded(countAttempts, []);
  return (
    <nav class="places more-places" aria-label={t('home.morePlaces')}>
      <MenuEntry game={game} path={['mock']} icon="mock" words="place.mock" />
      {gameUi.linkOnly.includes('shift') && <MenuEntry game={game} path={['shift']} icon="chip" words="place.shift" />}
      {gameUi.pages?.map(({ id }) => (
        <MenuEntry key={id} game={game} path={['page', game, id]} icon="chip" words={`game.${game}.page.${id}`} />
      ))}
      <MenuEntry game={game} path={['houses', game]} icon="houses" words="place.houses" />
      <MenuEntry game={game} path={['open']} icon="open" words="place.open" />
      <MenuEntry
        game={game}
        path={[atSchool ? 'school' : 'supervisor']}
        icon="supervisor"
        words={atSchool ? 'schoolHome.staff' : 'place.supervisor'}
      />
      {sittings.status === 'ready' && sittings.value > 0 && (
        <MenuEntry game={game} path={['exams']} icon="tick" words="place.exams" />
      )}
    </nav>
  );
}

/** The places that a learner uses every day, with the others folded away under More. */
export function MainMenu({ gameUi, atSchool }: MenuProps): VNode {
  const [open, setOpen] = useState(leftOpen);
  const toggle = (): void => {
    leftOpen = !open;
    setOpen(leftOpen);
    // On a phone the places open below the edge of the screen.
    requestAnimationFrame(() => document.querySelector('.more-places')?.scrollIntoView({ block: 'nearest' }));
  };
  return (
    <>
      <nav class="places main-places" aria-label={t('home.places')}>
        {MAIN_PLACES.map((place) => (
          <MenuEntry key={place} game={gameUi.id} path={[place]} icon={place} words={`place.${place}`} />
        ))}
        <button type="button" class="place" aria-expanded={open} data-more-places onClick={toggle}>
          <Icon name="more" />
          <span>
            <b>{t('home.morePlaces')}</b>
            <span class="quiet">{t(atSchool ? 'schoolHome.morePlaces' : 'home.morePlacesAbout')}</span>
          </span>
          <Icon name="next" />
        </button>
      </nav>
      {open && <MorePlaces gameUi={gameUi} atSchool={atSchool} />}
    </>
  );
}
