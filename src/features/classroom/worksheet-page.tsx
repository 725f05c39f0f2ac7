import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../engine/input-error';
import { dealWorksheet, MAX_QUESTIONS } from '../../engine/worksheet';
import type { GameUi } from '../../game-api/game-ui';
import type { ScreenProps } from '../../game-api/screen';
import { defaultSettings, oneOf } from '../../game-api/settings';
import { t, tDynamic } from '../../i18n';
import { chosenGame, chosenSettings, listHouses } from '../../play/learner-choices';
import { findGame } from '../../play/round-link';
import { randomSeed } from '../../storage/browser/random-id';
import { replaceUrl } from '../../ui/address';
import { ActionButton } from '../../ui/controls';
import { ErrorPage, Loading } from '../../ui/error-page';
import { Select } from '../../ui/fields';
import { ShareLink } from '../../ui/share-link';
import { useLoaded } from '../../ui/use-loaded';
import { LearnPage } from '../learn/page';
import { classroomUrl, sharedClassroomUrl, venueIn, type Venue } from '../../play/classroom-link';
import { openClassroom } from './open-classroom';
import { KeyPages, QuestionPages, type WorksheetProps } from './worksheet';

const COUNTS = [5, 10, 15, 20, 30, MAX_QUESTIONS];
const USUAL_COUNT = '10';
const MAX_SEED_LENGTH = 40;
const PARTS = ['both', 'questions', 'key'] as const;

/** A sheet as it is asked for. What is left out is chosen when it is dealt. */
interface Wanted {
  readonly venue?: Venue;
  readonly drill?: string | undefined;
  readonly skill?: string | undefined;
  readonly count?: string | undefined;
  readonly seed?: string | undefined;
}

function pathOf({ drill, questions, seed, skill }: WorksheetProps): string[] {
  return ['sheet', drill, String(questions.length), seed, ...(skill ? [skill] : [])];
}

async function deviceVenue({ houses }: ScreenProps, gameUi: GameUi): Promise<Venue> {
  return { gameUi, settings: chosenSettings(gameUi, await listHouses(gameUi, houses)) };
}

async function openSheet(screen: ScreenProps, wanted: Wanted): Promise<WorksheetProps> {
  const { address, games } = screen;
  const { count = USUAL_COUNT, seed = randomSeed() } = wanted;
  if (!/^[1-9]\d?$/.test(count) || Number(count) > MAX_QUESTIONS)
    throw new InputError('sheetCount', { value: count.slice(0, 40), max: MAX_QUESTIONS });
  if (!/^[a-z\d-]+$/i.test(seed) || seed.length > MAX_SEED_LENGTH)
    throw new InputError('sheetSeed', { max: MAX_SEED_LENGTH });
  const linked = wanted.drill !== undefined || address.query.has('house');
  const venue =
    wanted.venue ??
    (linked ? venueIn(address.query, games) : await deviceVenue(screen, chosenGame(games, address.query)));
  const { study, classroomUi } = await openClassroom(screen, venue);
  const ids = study.drills.map(({ id }) => id);
  // A link must name a drill that its house uses. A change of house on this page falls back on the first one.
  const asked = wanted.venue ? ids.find((id) => id === wanted.drill) : wanted.drill;
  const drill = oneOf('drill', asked ?? ids[0], ids);
  const skills = study.drills.find(({ id }) => id === drill)?.skills ?? [];
  const topic = wanted.venue ? skills.find((id) => id === wanted.skill) : wanted.skill;
  const skill = topic && oneOf('skill', topic, [...new Set(skills)]);
  const exercises = (skill ? [skill] : skills).flatMap((id) => study.skill(id)?.exercise ?? []);
  const order = { drill, exercises, house: study.house, count: Number(count), seed };
  const questions = dealWorksheet(study.roundUi.procedure.game, order, (moment) => classroomUi.questionAt(moment));
  return { study, classroomUi, drill, skill, seed, questions };
}

interface FormProps {
  readonly games: readonly GameUi[];
  readonly sheet: WorksheetProps;
  readonly onChange: (changes: Wanted) => void;
}

function SheetFields({ games, sheet: { study, drill, skill = '', questions }, onChange }: FormProps): VNode {
  const { gameUi, houses, settings } = study;
  const inHouse = (game: GameUi, house: string): Wanted => ({
    venue: { gameUi: game, settings: { ...defaultSettings(game), house } },
  });
  const chooseGame = (id: string): void => onChange(inHouse(findGame(games, id), findGame(games, id).houses[0]));
  const nameOf = (setting: string): string =>
    setting === settings.house ? study.houseName : (houses.find((each) => each.setting === setting)?.name ?? '');
  return (
    <>
      <Select
        name="game"
        label={t('classroom.sheet.game')}
        value={gameUi.id}
        values={games.map(({ id }) => id)}
        words={(id) => tDynamic(`game.${id}.name`)}
        onChange={chooseGame}
      />
      <Select
        name="house"
        label={t('classroom.sheet.house')}
        value={settings.house ?? gameUi.houses[0]}
        values={houses.map(({ setting }) => setting)}
        words={nameOf}
        onChange={(house) => onChange(inHouse(gameUi, house))}
      />
      <Select
        name="drill"
        label={t('classroom.sheet.drill')}
        value={drill}
        values={study.drills.map(({ id }) => id)}
        words={(id) => study.gameText(`drill.${id}.title`)}
        onChange={(id) => onChange({ drill: id, skill: undefined })}
      />
      <Select
        name="skill"
        label={t('classroom.sheet.topic')}
        value={skill}
        values={['', ...new Set(study.drills.find(({ id }) => id === drill)?.skills)]}
        words={(id) => (id ? study.skillName(id) : t('classroom.sheet.everyTopic'))}
        onChange={(id) => onChange({ skill: id })}
      />
      <Select
        name="count"
        label={t('classroom.sheet.count')}
        value={questions.length}
        values={[...new Set([...COUNTS, questions.length])].sort((a, b) => a - b)}
        words={String}
        onChange={(count) => onChange({ count: String(count) })}
      />
    </>
  );
}

/** A drill on paper. Its address always names the sheet that it shows. */
export function WorksheetPage(props: ScreenProps): VNode {
  const [, , drill, count, seed, skill] = props.address.path;
  const [wanted, setWanted] = useState<Wanted>({ drill, count, seed, skill });
  const [part, setPart] = useState<(typeof PARTS)[number]>('both');
  const opened = useLoaded(() => openSheet(props, wanted), [wanted]);
  const shown = opened.status === 'ready' ? opened.value : null;
  useLayoutEffect(() => void (shown && replaceUrl(classroomUrl(shown.study, pathOf(shown)))), [shown]);
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  const sheet = opened.value;
  const { study } = sheet;
  const change = (changes: Wanted): void => {
    const present = {
      venue: study,
      drill: sheet.drill,
      skill: sheet.skill,
      count: String(sheet.questions.length),
      seed: sheet.seed,
    };
    // An earlier change may still be loading, and must not be lost.
    setWanted((last) => ({ ...(last.venue ? last : present), ...changes }));
  };
  return (
    <div class="worksheet-page">
      <LearnPage study={study} place="drills" title={t('classroom.sheet.title')} about={t('classroom.sheet.about')}>
        <div class="form-section">
          <div class="fields">
            <SheetFields games={props.games} sheet={sheet} onChange={change} />
            <Select
              name="part"
              label={t('classroom.sheet.pages')}
              value={part}
              values={PARTS}
              words={(each) => t(`classroom.sheet.part.${each}`)}
              onChange={setPart}
            />
          </div>
          <div class="buttons">
            <ActionButton id="print" look="primary" onClick={() => print()}>
              {t('classroom.sheet.print')}
            </ActionButton>
            <ActionButton id="fresh" onClick={() => change({ seed: randomSeed() })}>
              {t('classroom.sheet.fresh')}
            </ActionButton>
          </div>
        </div>
        {part !== 'key' && <QuestionPages {...sheet} />}
        {part !== 'questions' && <KeyPages {...sheet} />}
        <ShareLink
          url={sharedClassroomUrl(study, pathOf(sheet))}
          label={t('classroom.sheet.link')}
          about={t('classroom.sheet.linkAbout')}
        />
      </LearnPage>
    </div>
  );
}
