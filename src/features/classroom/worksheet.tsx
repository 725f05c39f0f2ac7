import type { VNode } from 'preact';
import type { Question } from '../../engine/worksheet';
import { say, t, tDynamic } from '../../i18n';
import type { Classroom } from './open-classroom';
import './worksheet.css';

/** A question with more lines than this has a long answer, and gets the whole width. */
const MOST_SHORT_BLANKS = 2;

export interface WorksheetProps extends Classroom {
  readonly drill: string;
  /** The one skill of the drill that the sheet keeps to. Only the key names it, as the name may be the answer. */
  readonly skill: string | undefined;
  readonly seed: string;
  readonly questions: readonly Question[];
}

function Heading({ study, seed, title }: WorksheetProps & { title: string }): VNode {
  const about = [tDynamic(`game.${study.gameUi.id}.name`), study.houseName, t('classroom.sheet.code', { seed })];
  return (
    <header>
      <h2>{title}</h2>
      <p>{about.join(t('dot'))}</p>
    </header>
  );
}

function Blank({ label, after }: { label: string; after?: string }): VNode {
  return (
    <p class="worksheet-blank">
      {label}
      <span />
      {after}
    </p>
  );
}

export function QuestionPages(props: WorksheetProps): VNode {
  const { study, classroomUi, drill, questions } = props;
  return (
    <article class="worksheet" data-sheet="questions">
      <Heading {...props} title={study.gameText(`drill.${drill}.title`)} />
      <div class="worksheet-who">
        <Blank label={t('classroom.sheet.name')} />
        <Blank label={t('classroom.sheet.date')} />
        <Blank label={t('classroom.sheet.score')} after={`/ ${questions.length}`} />
      </div>
      <div class="worksheet-how">
        <classroomUi.Instructions drill={drill} house={study.house} />
      </div>
      <ol>
        {questions.map(({ ask, shown, blanks }, i) => (
          <li key={i} class={blanks.length > MOST_SHORT_BLANKS ? 'wide' : undefined}>
            <p>
              <b>{i + 1}.</b> {say(ask)}
            </p>
            <classroomUi.Picture shown={shown} />
            {blanks.map((blank) => (
              <Blank key={blank.key} label={say(blank)} />
            ))}
          </li>
        ))}
      </ol>
    </article>
  );
}

export function KeyPages(props: WorksheetProps): VNode {
  const { study, classroomUi, drill, skill, questions } = props;
  const title = study.gameText(`drill.${drill}.title`) + (skill ? t('dot') + study.skillName(skill) : '');
  return (
    <article class="worksheet" data-sheet="key">
      <Heading {...props} title={t('classroom.sheet.key', { title })} />
      <ol>
        {questions.map(({ answer, solved, reasons }, i) => (
          <li key={i}>
            <p>
              <b>
                {i + 1}. {answer.map(say).join(t('listSeparator'))}
              </b>
            </p>
            {solved !== undefined && <classroomUi.Picture shown={solved} />}
            <p>{reasons.map(say).join(' ')}</p>
          </li>
        ))}
      </ol>
    </article>
  );
}
