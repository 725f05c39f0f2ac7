import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PERSON_NAME_LENGTH, tidy } from '../../../certify/people/identity';
import { findPerson, type Person } from '../../../certify/people/person';
import { InputError } from '../../../engine/input-error';
import { packHouse } from '../../../formats/packed-house';
import { t, tDynamic } from '../../../i18n';
import { chosenGame } from '../../../play/learner-choices';
import { findGame } from '../../../play/round-link';
import type { HouseStore } from '../../../storage/house-store';
import { navigate, urlOfPath } from '../../../ui/address';
import { ActionButton, Checkbox } from '../../../ui/controls';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { RadioGroup, Section, Select, TextField } from '../../../ui/fields';
import { useLoaded } from '../../../ui/use-loaded';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { findHouse } from '../../houses/house-library';
import { openOfferedHouses, type OfferedHouses } from '../shared/offered-houses';
import { PersonPicker } from '../shared/person-picker';
import { mayDecide, type SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { RuleSection } from './rule-section';

/** The one choice of a round that changes its steps. */
const SHUFFLE = 'shuffle';
/** The setting that makes a round a shift. Its length makes no difference to the steps. */
const SHIFT = { shift: '10' };

interface FormProps {
  readonly data: SupervisorData;
  readonly person: Person;
  readonly library: OfferedHouses;
  readonly onGame: (id: string) => void;
}

function StartForm({ data, person, library, onGame }: FormProps): VNode {
  const { gameUi, houseUi, houses } = library;
  const { busy, failure, run } = useTask();
  const [last] = data.observedTests.toSorted((a, b) => b.startedAt - a.startedAt);
  const [observer, setObserver] = useState(data.school?.signer ?? last?.observer ?? '');
  const [tried, setTried] = useState(false);
  const [pickedHouse, setHouse] = useState<string>();
  const [pickedShuffle, setShuffle] = useState<string>();
  const [withShift, setWithShift] = useState(false);
  const hasShift = gameUi.linkOnly.includes('shift');
  const houseId = houses.find(({ id }) => id === pickedHouse)?.id ?? library.firstId;
  const choice = gameUi.choices.find(({ name }) => name === SHUFFLE);
  const shuffle = choice && (pickedShuffle ?? choice.defaultValue);
  const name = tidy(observer);
  const invalid = !name || name.length > MAX_PERSON_NAME_LENGTH;

  const start = (): void => {
    setTried(true);
    if (invalid) return document.querySelector<HTMLElement>('[name=observer]')?.focus();
    run(async () => {
      const { house } = findHouse(library, houseId);
      const settings = {
        house: packHouse(house, houseUi.rules),
        ...(shuffle && { [SHUFFLE]: shuffle }),
        ...(hasShift && withShift && SHIFT),
      };
      const setUp = { person: person.id, observer: name, game: gameUi.id, houseName: house.name, settings };
      navigate(urlOfPath(data.root, 'observing', await data.records.startObservedTest(setUp)), 'replace');
    });
  };
  return (
    <SupervisorFrame {...{ data, failure }} tab="observed" title={nameAndBadge(person)}>
      <Section id="observe" title={t('observed.start.button')} about={t('observed.about')}>
        <div class="fields">
          <Select
            name="game"
            label={t('supervisor.game')}
            value={gameUi.id}
            values={data.games.map(({ id }) => id)}
            words={(id) => tDynamic(`game.${id}.name`)}
            onChange={onGame}
          />
          <Select
            name="house"
            label={t('supervisor.exam.house')}
            value={houseId}
            values={houses.map(({ id }) => id)}
            words={(id) => findHouse(library, id).house.name}
            onChange={setHouse}
          />
          {choice && (
            <RadioGroup
              name={SHUFFLE}
              label={tDynamic(`choice.${SHUFFLE}.label`, {}, gameUi.id)}
              value={shuffle}
              values={choice.values}
              words={(value) => tDynamic(`choice.${SHUFFLE}.${value}.name`, {}, gameUi.id)}
              onChange={setShuffle}
            />
          )}
          {!data.school && (
            <TextField
              name="observer"
              label={t('observed.start.observer')}
              value={observer}
              error={tried && invalid && t('observed.start.noName', { most: MAX_PERSON_NAME_LENGTH })}
              onChange={setObserver}
            />
          )}
        </div>
        {hasShift && (
          <Checkbox name="shift" checked={withShift} onChange={setWithShift}>
            {t('observed.start.shift')}
          </Checkbox>
        )}
        <ActionButton id="start-observing" look="primary" disabled={busy} onClick={start}>
          {t('observed.start.go')}
        </ActionButton>
      </Section>
      <RuleSection open game={gameUi.id} />
    </SupervisorFrame>
  );
}

interface PageProps {
  readonly data: SupervisorData;
  /** The person. Without it, the page asks who is to deal. */
  readonly id: string | undefined;
  readonly houses: HouseStore;
}

export function StartObservingPage({ data, id, houses }: PageProps): VNode {
  const [gameId, setGameId] = useState(chosenGame(data.games, new URLSearchParams()).id);
  const library = useLoaded(() => openOfferedHouses(findGame(data.games, gameId), houses, data), [gameId]);
  if (id === undefined) {
    const choose = (person: Person): void => navigate(urlOfPath(data.root, 'observe', person.id), 'replace');
    return (
      <SupervisorFrame data={data} tab="observed" title={t('observed.start.button')}>
        <Section id="who" title={t('observed.start.who')}>
          <PersonPicker data={data} people={data.people.filter((each) => mayDecide(data, each))} onChoose={choose} />
        </Section>
      </SupervisorFrame>
    );
  }
  const person = findPerson(data.people, id);
  if (!person) return <ErrorPage error={new InputError('noPerson')} />;
  if (library.status === 'loading') return <Loading />;
  if (library.status === 'failed') return <ErrorPage error={library.error} />;
  return <StartForm {...{ data, person }} library={library.value} onGame={setGameId} />;
}
