import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameUi } from '../../game-api/game-ui';
import type { Settings } from '../../game-api/settings';
import { t, withWords } from '../../i18n';
import type { RoundStore } from '../../storage/rounds/round-store';
import { navigate, urlOfPath } from '../../ui/address';
import { useLoaded } from '../../ui/use-loaded';
import { dealRound } from '../learn/deal-round';

interface UpNextProps {
  readonly store: RoundStore;
  readonly gameUi: GameUi;
  readonly settings: Settings;
}

/** The one thing to do next. It loads after the rest of the screen, as it needs the game's course. */
export function UpNext({ store, gameUi, settings }: UpNextProps): VNode {
  const [changedAt, setChangedAt] = useState(0);
  const loaded = useLoaded(
    async () => (await withWords(import('../learn/next-step'))).findNextStep(store, gameUi, settings),
    [gameUi, JSON.stringify(settings), changedAt],
  );
  useEffect(() => (loaded.status === 'ready' ? loaded.value.watch(setChangedAt) : undefined), [loaded]);
  if (loaded.status === 'loading') return <div class="up-next" />;
  if (loaded.status === 'failed') {
    return (
      <div class="up-next">
        <button type="button" class="button primary" onClick={() => navigate(urlOfPath('today'))}>
          {t('home.learn')}
        </button>
      </div>
    );
  }
  const { eyebrow, title, about, label, target, progress: standing } = loaded.value;
  const open = (): void =>
    'path' in target ? navigate(urlOfPath(...target.path)) : void dealRound(store, gameUi, target.round);
  return (
    <div class="up-next ready">
      <p class="eyebrow">{eyebrow}</p>
      <h2>{title}</h2>
      <p>{about}</p>
      <button type="button" class="button primary" data-up-next onClick={open}>
        {label}
      </button>
      {standing && <small>{standing}</small>}
    </div>
  );
}
