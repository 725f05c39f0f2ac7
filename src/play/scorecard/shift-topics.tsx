import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CompetenceGrade } from '../../certify/grading/competence';
import type { ShiftGrade, TopicGrade } from '../../certify/grading/grade-shift';
import type { GameDefinition } from '../../engine/game-definition';
import type { RoundUi } from '../../game-api/round-ui';
import { say, t, tDynamic } from '../../i18n';
import { Icon } from '../../ui/icon';
import { LongList } from '../../ui/long-list';
import { PathButton } from '../../ui/path-button';
import { MarkRow } from './marks';

interface ShiftTopicsProps {
  readonly roundUi: RoundUi;
  readonly definition: GameDefinition;
  readonly house: unknown;
  readonly grade: ShiftGrade;
  /** The path that replays a mark, or null if it cannot be replayed. */
  readonly replayOf: (mark: number) => string[] | null;
  readonly onDrill: (skill: string) => void;
}

/** Why a competence was not passed, in sentences. */
function faultsOf(words: string, { id, criteria, tooManySlips }: CompetenceGrade): string[] {
  if (tooManySlips) return [t('shiftReport.fault.tooMany', { name: tDynamic(`${words}.exam.competence.${id}`) })];
  return criteria.flatMap(({ id: criterion, fault }) =>
    fault === 'habit' || fault === 'unproven'
      ? t(`shiftReport.fault.${fault}`, { name: tDynamic(`${words}.exam.criterion.${criterion}`) })
      : [],
  );
}

function Topic({
  roundUi,
  definition,
  house,
  grade,
  replayOf,
  onDrill,
  topic,
}: ShiftTopicsProps & { topic: TopicGrade }): VNode {
  const { id, competences, chances, right, shown } = topic;
  const [open, setOpen] = useState(false);
  const marks = [...grade.state.marks.entries()].filter(([, mark]) => definition.examiner.shift?.topicOf(mark) === id);
  const standing = chances === 0 ? 'absent' : shown ? 'passed' : 'failed';
  const row = (
    <>
      <span class="topic-sign">{standing !== 'absent' && <Icon name={shown ? 'tick' : 'close'} />}</span>
      <span class="topic-name">
        <b>{t(`shiftReport.topic.${id}`)}</b>
        <small>{t(`shiftReport.standing.${standing}`, { right, chances })}</small>
      </span>
    </>
  );
  return (
    <li data-topic={id} data-standing={standing}>
      {marks.length === 0 ? (
        <div class="topic-row">{row}</div>
      ) : (
        <button type="button" class="topic-row" aria-expanded={open} onClick={() => setOpen(!open)}>
          {row}
          <span class="topic-slips">{t('card.slips', { count: marks.length })}</span>
        </button>
      )}
      {competences
        .flatMap((each) => faultsOf(definition.words, each))
        .map((line) => (
          <p key={line} class="topic-fault">
            {line}
          </p>
        ))}
      {open && (
        <LongList items={marks}>
          {([index, mark]) => {
            const path = replayOf(index);
            const skill = definition.examiner.skillFor(mark);
            return (
              <MarkRow key={index} {...{ roundUi, mark, house }}>
                <div class="buttons">
                  {path && <PathButton path={path}>{t('card.replayMark')}</PathButton>}
                  {skill && (
                    <button type="button" class="button" data-drill={skill.id} onClick={() => onDrill(skill.id)}>
                      {t('shiftReport.drill', { name: say(skill.name) })}
                    </button>
                  )}
                </div>
              </MarkRow>
            );
          }}
        </LongList>
      )}
    </li>
  );
}

/** The seven topics. One that has marks opens to show them. */
export function ShiftTopics(props: ShiftTopicsProps): VNode {
  return (
    <section>
      <h2 class="eyebrow">{t('shiftReport.byTopic')}</h2>
      <ul class="shift-topics">
        {props.grade.topics.map((topic) => (
          <Topic key={topic.id} {...props} topic={topic} />
        ))}
      </ul>
    </section>
  );
}
