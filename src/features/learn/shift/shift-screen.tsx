import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error';
import { t, tDynamic } from '../../../i18n';
import { describeSettings, roundName } from '../../../play/describe-round';
import { recallChoices, rememberChoices } from '../../../play/learner-choices';
import { currentLearner } from '../../../storage/browser/preferences';
import { isBegun } from '../../../storage/rounds/round-record';
import { ChoiceGroup } from '../../../ui/choice-group';
import { ErrorPage } from '../../../ui/error-page';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { dealRound } from '../deal-round';
import { LessonRow } from '../lesson-row';
import { LearnPage } from '../page';
import { SHIFT_CHOICES, shiftSettings } from '../shift-settings';
import type { Study } from '../study';
import { withStudy } from '../with-study';
import '../words/en/shift';

/** The latest shift, if it is not finished. Rounds that were dealt since do not hide it. */
function Resume({ study: { store, gameUi } }: { study: Study }): VNode | null {
  const shifts = useLoaded(
    () => store.list(currentLearner(), 1, (each) => 'shift' in each.settings && isBegun(each), gameUi.id),
    [store, gameUi],
  );
  const latest = shifts.status === 'ready' ? shifts.value.records[0] : undefined;
  if (latest?.finishedAt !== null) return null;
  return <PathButton path={['round', latest.id]}>{t('shiftPage.resume', { name: roundName(latest) })}</PathButton>;
}

function WorkAShift({ study }: { study: Study }): VNode {
  const { store, gameUi, lessons } = study;
  const remembered = `${gameUi.id}.shift`;
  const [chosen, setChosen] = useState(() => recallChoices(remembered, SHIFT_CHOICES));
  const settings = shiftSettings(study.settings, chosen);
  const choose = (name: string, value: string): void => {
    rememberChoices(remembered, { [name]: value });
    setChosen({ ...chosen, [name]: value });
  };
  const untaught = lessons.filter(({ id }) => !study.isDone(id));
  const next = untaught.find(({ ofShift }) => ofShift)?.id;
  return (
    <LearnPage study={study} place="shift" about={t('shiftPage.about')}>
      {untaught.some(({ weans }) => weans) && <p class="notice">{t('shiftPage.roundFirst')}</p>}
      {SHIFT_CHOICES.map((choice) => (
        <ChoiceGroup
          key={choice.name}
          game={gameUi.id}
          words={`shiftPage.${choice.name}`}
          choice={choice}
          chosen={chosen[choice.name]}
          onChoose={(value) => choose(choice.name, value)}
        />
      ))}
      <div class="learn-part">
        <div class="buttons">
          <button
            type="button"
            class="button primary"
            data-start
            onClick={() => void dealRound(store, gameUi, settings)}
          >
            {tDynamic('shiftPage.start', { case: chosen.mode ?? '' })}
          </button>
          <Resume study={study} />
        </div>
        <p class="small-print">{describeSettings(gameUi, settings)}</p>
      </div>
      <section class="learn-part">
        <h2 class="eyebrow">{t('shiftPage.lessons')}</h2>
        <ol class="learn-grid">
          {lessons.map(
            ({ id, ofShift }, index) =>
              ofShift && <LessonRow key={id} study={study} id={id} number={index + 1} next={id === next} />,
          )}
        </ol>
      </section>
    </LearnPage>
  );
}

/** `#/shift`: choose a shift's length and how to work it. */
export const ShiftScreen = withStudy(({ study }) =>
  study.gameUi.linkOnly.includes('shift') ? (
    <WorkAShift study={study} />
  ) : (
    <ErrorPage error={new InputError('noScreen')} />
  ),
);
