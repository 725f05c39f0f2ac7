import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import icon from '../../../assets/icon.svg?no-inline';
import { GAMES } from '../../games/list';
import { DEFAULT_LEARNER, isBegun } from '../../records/round-record';
import { t } from '../../text';
import { go, urlOfPath, urlOfRound } from '../address';
import { describeSettings } from '../describe-settings';
import { freshSeed } from '../fresh-id';
import { findGame } from '../link';
import { StorageNotice } from '../parts/storage-notice';
import { recallChoices, rememberChoices } from '../preferences';
import type { ScreenProps } from '../routes';
import { MODE } from '../settings';
import { useLoaded } from '../use-loaded';
import { ChoiceGroup } from './choice-group';
import './home.css';
import { PastRounds } from './past-rounds';

const PAGE = 8;
const PRELOAD_AFTER_MS = 800;

export function Home({ address, store }: ScreenProps): VNode {
  const entry = findGame(GAMES, address.query.get('game') ?? undefined);
  const choices = [MODE, ...entry.choices];
  const [settings, setSettings] = useState(() => recallChoices(entry.id, choices));
  const [limit, setLimit] = useState(PAGE);
  const past = useLoaded(() => store.list(DEFAULT_LEARNER, limit, isBegun), [store, limit]);
  const latest = past.status === 'ready' ? past.value.records[0] : undefined;
  const unfinished = latest?.finishedAt === null ? latest : undefined;

  useEffect(() => {
    // The table loads while the person chooses. If that fails, they are told when they ask for it.
    const preload = (): void =>
      void entry
        .load()
        .then((kit) => kit.loadTable())
        .catch(() => undefined);
    const timer = setTimeout(preload, PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [entry]);

  const choose = (name: string, value: string): void => {
    rememberChoices(entry.id, { [name]: value });
    setSettings({ ...settings, [name]: value });
  };

  return (
    <main class="home">
      <section class="hero">
        <img src={icon} alt="" width={128} height={128} />
        <div>
          <h1>{t('name')}</h1>
          <p>{t(`game.${entry.id}.pitch`)}</p>
        </div>
        <div class="start">
          <button
            type="button"
            class="button primary"
            data-start
            onClick={() => go(urlOfRound({ entry, seed: freshSeed(), settings }))}
          >
            {t('home.start', { case: settings.mode ?? MODE.usual })}
          </button>
          <p>{describeSettings(entry.id, settings)}</p>
          {unfinished && (
            <button
              type="button"
              class="button resume"
              data-resume
              onClick={() => go(urlOfPath('round', unfinished.id))}
            >
              {t('home.resume')}
            </button>
          )}
        </div>
      </section>
      <form class="choices">
        {choices.map((choice) => (
          <ChoiceGroup
            key={choice.name}
            choice={choice}
            chosen={settings[choice.name]}
            onChoose={(value) => choose(choice.name, value)}
          />
        ))}
        <p class="quiet note">{t(`game.${entry.id}.note`)}</p>
      </form>
      <StorageNotice store={store} />
      {past.status === 'ready' && <PastRounds list={past.value} onMore={() => setLimit(limit + 3 * PAGE)} />}
    </main>
  );
}
