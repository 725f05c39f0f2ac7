import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  checkSittable,
  hasChips,
  MAX_EXAM_NAME_LENGTH,
  minutesNeeded,
  newBlueprint,
  purposeOf,
  PURPOSES,
  readExam,
  withRealChips,
  writeExam,
  type Exam,
} from '../../../certify/exam/exam';
import { quizBlueprint, withIncidentsThatFit } from '../../../certify/exam/short-exam';
import { withCompetenceGrading } from '../../../certify/grading/coverage';
import { BUILT_IN_EXAMS, type Blueprint } from '../../../engine/exam';
import type { NamedHouse } from '../../../engine/house';
import { InputError } from '../../../engine/input-error';
import { sameJson } from '../../../formats/same-json';
import { t, tDynamic } from '../../../i18n';
import { chosenGame } from '../../../play/learner-choices';
import { randomId } from '../../../storage/browser/random-id';
import type { HouseStore } from '../../../storage/house-store';
import { navigate, urlOfPath } from '../../../ui/address';
import { ActionButton } from '../../../ui/controls';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { RadioGroup, Section, Select, TextField } from '../../../ui/fields';
import { showFaults } from '../../../ui/folded-section';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { openOfferedHouses, type OfferedHouses } from '../shared/offered-houses';
import { loadGame, type ExaminedGame, type SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { BlueprintFields } from './blueprint-fields';
import { RegradeOffer, ShortfallNote } from './exam-notes';

/** The id of the house inside a saved exam. It is a copy, so it does not change when the original house is edited. */
const SAVED_COPY = 'kept';

const STARTS = [...BUILT_IN_EXAMS, 'quiz'] as const;
type Start = (typeof STARTS)[number];

/** The examiner's error has an incident's id. This replaces it with the name that the supervisor knows. */
function withIncidentName(error: unknown, words: string): unknown {
  if (!(error instanceof InputError) || error.facts.incident === undefined) return error;
  return new InputError(error.code, { incident: tDynamic(`${words}.exam.incident.${String(error.facts.incident)}`) });
}

/** Lists tell exams apart by name, so a second audition is offered as "Audition 2". */
function firstFree(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = t('supervisor.result.numbered', { name, number });
  return free;
}

interface FormProps {
  readonly data: SupervisorData;
  readonly saved: Exam | undefined;
  readonly game: ExaminedGame;
  readonly offered: OfferedHouses;
  readonly onGame: (id: string) => void;
}

function ExamForm({ data, saved, game, offered, onGame }: FormProps): VNode {
  const { gameUi, roundUi, definition } = game;
  const houses = [...(saved ? [{ id: SAVED_COPY, house: saved.house }] : []), ...offered.houses];
  const builtInName = (id: string): string =>
    id === 'quiz' ? t('supervisor.exam.quiz') : tDynamic(`${roundUi.procedure.words}.exam.blueprint.${id}`);
  const taken = new Set(data.exams.flatMap(({ exam }) => (exam !== saved && exam.game === gameUi.id ? exam.name : [])));
  const freeName = (id: string): string => firstFree(builtInName(id), taken);
  const { busy, failure, run } = useTask();
  const [id] = useState(saved?.id ?? randomId());
  const [original] = useState(saved);
  const [houseId, setHouseId] = useState(saved ? SAVED_COPY : offered.firstId);
  const houseOf = (wanted: string): NamedHouse => {
    const found = houses.find((each) => each.id === wanted);
    if (!found) throw new InputError('noHouse');
    return found.house;
  };
  const house = houseOf(houseId);
  const [blueprint, setBlueprint] = useState<Blueprint>(
    saved?.blueprint ?? newBlueprint('audition', house, definition),
  );
  const [chosenPurpose, setChosenPurpose] = useState(purposeOf(saved ?? {}));
  // No round is dealt in a quiz, so it does not certify unless the supervisor then says so.
  const [isQuiz, setIsQuiz] = useState(false);
  const purpose = isQuiz ? 'practice' : chosenPurpose;
  const [name, setName] = useState(saved?.name ?? freeName('audition'));
  const realChips = blueprint.chips !== undefined;
  const [crowded, setCrowded] = useState<Blueprint | null>(null);
  const builtIn = (which: Start, inHouse: NamedHouse): Blueprint =>
    withRealChips(
      which === 'quiz' ? quizBlueprint(inHouse, definition) : definition.examiner.builtIn(which, inHouse),
      realChips,
      definition,
    );
  const matchingBuiltIn = STARTS.find((each) => sameJson(builtIn(each, house), blueprint));
  const needed = Math.max(0, minutesNeeded(blueprint, definition));

  const startFrom = (chosen: Start | undefined): void => {
    if (!chosen) return;
    setBlueprint(chosen === 'quiz' ? quizBlueprint(house, definition) : newBlueprint(chosen, house, definition));
    setIsQuiz(chosen === 'quiz');
    if (STARTS.map(freeName).includes(name)) setName(freeName(chosen));
  };
  const chooseHouse = (chosen: string): void => {
    setHouseId(chosen);
    if (matchingBuiltIn) setBlueprint(builtIn(matchingBuiltIn, houseOf(chosen)));
  };
  const save = (): void => {
    if (showFaults()) return;
    setCrowded(null);
    run(async () => {
      const exam = readExam(
        writeExam(
          { id, name: name.trim(), game: gameUi.id, house, blueprint, purpose },
          definition.houses.versionOf(house),
        ),
        definition,
      );
      try {
        checkSittable(exam, definition);
      } catch (error) {
        if (error instanceof InputError && error.code === 'noRoomForIncident') setCrowded(blueprint);
        throw withIncidentName(error, roundUi.procedure.words);
      }
      await data.records.saveExam(exam, original);
      navigate(urlOfPath(data.root, 'give', id), 'replace');
    });
  };

  return (
    <SupervisorFrame
      data={data}
      failure={crowded && crowded !== blueprint ? null : failure}
      tab="exams"
      title={saved?.name ?? t('supervisor.exam.new')}
    >
      <Section id="basics" title={t('supervisor.exam.basics')}>
        <div class="fields">
          {!saved && data.games.length > 1 && (
            <Select
              name="game"
              label={t('supervisor.game')}
              value={gameUi.id}
              values={data.games.map((each) => each.id)}
              words={(each) => tDynamic(`game.${each}.name`)}
              onChange={onGame}
            />
          )}
          <Select
            name="house"
            label={t('supervisor.exam.house')}
            value={houseId}
            values={houses.map((each) => each.id)}
            words={(each) =>
              each === SAVED_COPY ? t('supervisor.exam.keptHouse', { name: houseOf(each).name }) : houseOf(each).name
            }
            onChange={chooseHouse}
          />
          <RadioGroup
            name="blueprint"
            label={t('supervisor.exam.blueprint')}
            value={matchingBuiltIn}
            values={STARTS}
            words={(each) => builtInName(String(each))}
            onChange={startFrom}
          />
          <TextField
            name="name"
            label={t('supervisor.exam.name')}
            value={name}
            error={(!name.trim() || name.trim().length > MAX_EXAM_NAME_LENGTH) && t('supervisor.exam.noName')}
            onChange={setName}
          />
          <RadioGroup
            name="purpose"
            label={t('exam.cover.purpose')}
            value={purpose}
            values={PURPOSES}
            words={(each) => t(`exam.purpose.${each}`)}
            note={t(`supervisor.exam.purpose.${purpose}`)}
            onChange={(chosen) => {
              setIsQuiz(false);
              setChosenPurpose(chosen);
            }}
          />
          {hasChips(definition) && (
            <RadioGroup<'real' | 'labels'>
              name="chips"
              label={t('exam.chips.label')}
              value={blueprint.chips ?? 'labels'}
              values={['real', 'labels']}
              words={(each) => t(`exam.chips.${each}.name`)}
              note={t(`supervisor.exam.chips.${blueprint.chips ?? 'labels'}`)}
              onChange={(chips) => setBlueprint(withRealChips(blueprint, chips === 'real', definition))}
            />
          )}
        </div>
      </Section>
      {blueprint.grading === undefined && (
        <RegradeOffer onRegrade={() => setBlueprint(withCompetenceGrading({ blueprint, house }, definition))} />
      )}
      <BlueprintFields {...{ game, house, blueprint }} onChange={setBlueprint} />
      <ShortfallNote exam={{ blueprint, house, purpose }} game={game} />
      <div class="buttons foot">
        <p class={needed > blueprint.minutes ? 'fault' : 'quiet'} role="status" data-needed={needed}>
          {t('supervisor.exam.needed', { count: needed })} {needed > blueprint.minutes && t('supervisor.exam.tight')}
        </p>
        <ActionButton id="save" look="primary" disabled={busy} onClick={save}>
          {t('supervisor.save')}
        </ActionButton>
        {crowded === blueprint ? (
          <ActionButton
            id="fit-incidents"
            onClick={() => setBlueprint(withIncidentsThatFit(blueprint, house, id, definition))}
          >
            {t('supervisor.exam.fitIncidents')}
          </ActionButton>
        ) : (
          <PathButton path={[data.root, 'exams']}>{t('cancel')}</PathButton>
        )}
      </div>
    </SupervisorFrame>
  );
}

/** With no `id`, it makes a new exam. */
export function EditExamPage({
  data,
  id,
  houses,
}: {
  data: SupervisorData;
  id: string | undefined;
  houses: HouseStore;
}): VNode {
  const saved = data.exams.find((each) => each.id === id)?.exam;
  const [gameId, setGameId] = useState(saved?.game ?? chosenGame(data.games, new URLSearchParams()).id);
  const loaded = useLoaded(async () => {
    const game = await loadGame(data.games, gameId);
    return { game, offered: await openOfferedHouses(game.gameUi, houses, data) };
  }, [gameId]);
  if (id !== undefined && !saved) return <ErrorPage error={new InputError('notOnDevice', { case: data.root })} />;
  if (loaded.status === 'loading') return <Loading />;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;
  return <ExamForm key={loaded.value.game.gameUi.id} {...{ data, saved }} {...loaded.value} onGame={setGameId} />;
}
