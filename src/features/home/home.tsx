import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import icon from '../../../assets/icon.svg?no-inline';
import type { ScreenProps } from '../../game-api/screen';
import { MODE_CHOICE, type Settings } from '../../game-api/settings';
import { currentLanguage, t, tDynamic, tForGame } from '../../i18n';
import { describeSettings } from '../../play/describe-round';
import { chosenGame, chosenHouseId, recallChoices, rememberChoices, selectHouse } from '../../play/learner-choices';
import { isAtSchool } from '../../storage/browser/at-school';
import { currentLearner, readPreference } from '../../storage/browser/preferences';
import { isBegun } from '../../storage/rounds/round-record';
import { navigate, urlOfPath } from '../../ui/address';
import { ChoiceGroup } from '../../ui/choice-group';
import { Loading } from '../../ui/error-page';
import { StorageNotice } from '../../ui/storage-notice';
import { useLoaded } from '../../ui/use-loaded';
import { dealRound } from '../learn/deal-round';
import { DeviceButtons } from './device-buttons';
import { GamePicker } from './game-picker';
import { MainMenu } from './main-menu';
import { UpNext } from './up-next';
import './home.css';
import './words/en/home';

const PAGE = 8;
const PRELOAD_AFTER_MS = 800;

export function Home({ address, games, store, houses }: ScreenProps): VNode {
  const gameUi = chosenGame(games, address.query);
  const choices = [MODE_CHOICE, ...gameUi.choices];
  const [chosen, setChosen] = useState(() => recallChoices(gameUi.id, choices));
  const [houseId, setHouseId] = useState(() => chosenHouseId(gameUi.id) ?? gameUi.houses[0]);
  const [schoolNews, setSchoolNews] = useState<unknown>();
  const stored = useLoaded(() => houses.list(gameUi.id), [houses, gameUi, schoolNews]);
  const school = useLoaded(async () => isAtSchool() && import('./school-next'), []);
  const own = stored.status === 'ready' ? stored.value.records : [];
  const house = gameUi.houses.includes(houseId) ? houseId : own.find(({ id }) => id === houseId)?.packed;
  const settings: Settings = { ...chosen, house: house ?? gameUi.houses[0] };
  const [limit, setLimit] = useState(PAGE);
  const past = useLoaded(() => store.list(currentLearner(), limit, isBegun, gameUi.id), [store, limit, gameUi]);
  const notice = useLoaded(() => import('./device-notice'), []);
  const picker = useLoaded(() => import('./house-choice'), []);
  const pastList = useLoaded(() => import('./past-rounds'), []);
  const latest = past.status === 'ready' ? past.value.records[0] : undefined;
  const unfinished = latest?.finishedAt === null ? latest : undefined;
  // Real chips come into plain view once the course, or the learner, has chosen them.
  const [weaned] = useState(() => readPreference(`${gameUi.id}.chips`) !== null);

  useEffect(() => {
    // The table loads while the person chooses. A failure is shown only when they open it.
    const preload = (): void =>
      void gameUi
        .loadRound({ noShift: true })
        .then((roundUi) => roundUi.table.load())
        .catch(() => undefined);
    const timer = setTimeout(preload, PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [gameUi]);

  const choose = (name: string, value: string): void => {
    rememberChoices(gameUi.id, { [name]: value });
    setChosen({ ...chosen, [name]: value });
  };
  const chooseHouse = (id: string): void => {
    selectHouse(gameUi, id);
    setHouseId(id);
    setChosen(recallChoices(gameUi.id, choices));
  };
  // The school may have chosen another house.
  const onSchoolNews = (news: unknown): void => {
    setSchoolNews(news);
    setHouseId(chosenHouseId(gameUi.id) ?? gameUi.houses[0]);
    setChosen(recallChoices(gameUi.id, choices));
  };
  const SchoolNext = school.status === 'ready' && school.value && school.value.SchoolNext;
  const usualStep = <UpNext store={store} gameUi={gameUi} settings={settings} />;
  const inView = choices.filter((choice) => choice === MODE_CHOICE || (weaned && choice.name === 'chips'));
  const folded = choices.filter((choice) => !inView.includes(choice));
  const groups = (shown: typeof choices): VNode[] =>
    shown.map((choice) => (
      <ChoiceGroup
        key={choice.name}
        game={gameUi.id}
        choice={choice}
        chosen={settings[choice.name]}
        onChoose={(value) => choose(choice.name, value)}
      />
    ));

  return (
    <main class="home">
      <header class="masthead">
        <img src={icon} alt="" width={56} height={56} />
        <h1>{t('name')}</h1>
        <p class="quiet">{tDynamic(`game.${gameUi.id}.pitch`)}</p>
        <div class="masthead-tools">
          <GamePicker games={games} gameUi={gameUi} />
          <DeviceButtons />
        </div>
      </header>
      <StorageNotice store={store} />
      {notice.status === 'ready' && <notice.value.DeviceNotice />}
      <section class="hero">
        {SchoolNext ? (
          <SchoolNext onNews={onSchoolNews}>{usualStep}</SchoolNext>
        ) : isAtSchool() && school.status === 'loading' ? (
          <Loading />
        ) : (
          usualStep
        )}
        {unfinished && (
          <button
            type="button"
            class="button resume"
            data-resume
            onClick={() => navigate(urlOfPath('round', unfinished.id))}
          >
            {t(unfinished.settings.shift ? 'home.resumeShift' : 'home.resume')}
          </button>
        )}
      </section>
      <MainMenu gameUi={gameUi} atSchool={Boolean(SchoolNext)} />
      <section class="deal">
        <header>
          <h2>{tForGame(gameUi.id, 'home.deal')}</h2>
          <div class="start">
            <button
              type="button"
              class="button primary"
              data-start
              disabled={house === undefined && stored.status === 'loading'}
              onClick={() => void dealRound(store, gameUi, settings)}
            >
              {tForGame(gameUi.id, 'home.start', { case: settings.mode ?? MODE_CHOICE.defaultValue })}
            </button>
            <p>{describeSettings(gameUi, settings)}</p>
          </div>
        </header>
        <form class="choices">
          {groups(inView)}
          <details class="fold more-options">
            <summary data-more>{t('home.moreOptions')}</summary>
            <div>
              {groups(folded.filter(({ advanced }) => !advanced))}
              {picker.status === 'ready' && (
                <picker.value.HouseChoice
                  gameUi={gameUi}
                  own={own}
                  chosen={house ? houseId : gameUi.houses[0]}
                  onChoose={chooseHouse}
                />
              )}
              {groups(folded.filter(({ advanced }) => advanced))}
              <p class="quiet note">{tDynamic(`game.${gameUi.id}.note`)}</p>
            </div>
          </details>
        </form>
      </section>
      {past.status === 'ready' && pastList.status === 'ready' && (
        <pastList.value.PastRounds gameUi={gameUi} list={past.value} onMore={() => setLimit(limit + 3 * PAGE)} />
      )}
      {currentLanguage() !== 'en' && <p class="quiet">{t('device.translated')}</p>}
    </main>
  );
}
