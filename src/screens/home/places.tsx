import type { VNode } from 'preact';
import { GAMES } from '../../games/list';
import { t } from '../../text';
import { go, urlOfPath } from '../address';
import { chooseGame } from '../chosen';
import type { GameEntry } from '../game-kit';
import { Icon } from '../parts/icon';
import { PathButton } from '../parts/path-button';
import { YourExams } from './your-exams';

const PLACES = ['course', 'drills', 'progress', 'rules', 'houses', 'supervisor'] as const;

export function Places({ entry }: { entry: GameEntry }): VNode {
  return (
    <nav class="places" aria-label={t('home.places')}>
      {PLACES.map((place) => (
        <PathButton key={place} path={place === 'houses' ? [place, entry.id] : [place]} look="place">
          <Icon name={place} />
          <span>
            <b>{t(`place.${place}.name`)}</b>
            <span class="quiet">{t(`place.${place}.about`)}</span>
          </span>
          <Icon name="next" />
        </PathButton>
      ))}
      <YourExams />
      {entry.pages?.map(({ id }) => (
        <PathButton key={id} path={['page', entry.id, id]} look="place">
          <Icon name="chip" />
          <span>
            <b>{t(`game.${entry.id}.page.${id}.name`)}</b>
            <span class="quiet">{t(`game.${entry.id}.page.${id}.about`)}</span>
          </span>
          <Icon name="next" />
        </PathButton>
      ))}
    </nav>
  );
}

export function GamePicker({ entry }: { entry: GameEntry }): VNode | null {
  if (GAMES.length < 2) return null;
  const pick = (id: string): void => {
    chooseGame(id);
    go(urlOfPath(), 'replace');
  };
  return (
    <select
      aria-label={t('home.game')}
      data-game
      value={entry.id}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      {GAMES.map(({ id }) => (
        <option key={id} value={id}>
          {t(`game.${id}.name`)}
        </option>
      ))}
    </select>
  );
}
