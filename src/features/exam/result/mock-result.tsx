import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Attempt, Result } from '../../../certify/attempt/result';
import { secondLooks } from '../../../certify/grading/judge-attempt';
import { gameForItem } from '../../../engine/exam';
import { t } from '../../../i18n';
import type { RoundStore } from '../../../storage/rounds/round-store';
import { EVIDENCE_VERSION } from '../../../study/evidence';
import { triesIn } from '../../../study/tries';
import { PathButton } from '../../../ui/path-button';
import type { LoadedExam } from '../attempts/load-exam';

interface MockResultProps extends Pick<LoadedExam, 'definition'> {
  readonly mock: NonNullable<Attempt['mock']>;
  readonly result: Result;
  readonly store: RoundStore;
}

/** Adds what a mock audition showed to its learner's evidence. It counts once, however often this is called. */
async function saveMockEvidence({ definition, mock, result, store }: MockResultProps): Promise<void> {
  const { exam, seed, actions, outcomes, passed } = result;
  const paper = definition.examiner.generateItems(exam.blueprint, exam.house, seed);
  await store.evidence.add({
    version: EVIDENCE_VERSION,
    id: `mock-${result.id}`,
    learner: mock.learner,
    game: exam.game,
    at: result.endedAt,
    source: { kind: 'mock', passed, house: mock.house, ...(exam.blueprint.chips && { chips: exam.blueprint.chips }) },
    coached: false,
    uses: [...paper, ...secondLooks(result, definition, paper, outcomes)].flatMap((item, i) =>
      triesIn(gameForItem(definition.game, item), definition.course, {
        ...item,
        house: exam.house,
        actions: actions[i] ?? [],
      }),
    ),
  });
}

/** Saves a mock audition as evidence, and offers the next steps. An abandoned one does not count towards readiness. */
export function MockResult(props: MockResultProps): VNode {
  const { ending, passed } = props.result;
  useEffect(() => {
    if (ending !== 'abandoned') void saveMockEvidence(props);
  }, [props.result]);
  return (
    <>
      <p>{t('exam.mock.done', { case: passed ? 'passed' : ending })}</p>
      <div class="buttons">
        <PathButton path={['progress']}>{t('exam.mock.readiness')}</PathButton>
        <PathButton path={['mock']}>{t('exam.mock.again')}</PathButton>
      </div>
    </>
  );
}
