import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { MarkRef } from '../../../certify/outcome';
import { gradeOf } from '../../../certify/result';
import { isSealed, type ReviewChange } from '../../../certify/review';
import { standingBehind } from '../../../certify/roster/standing';
import type { Review, Summary } from '../../../certify/records';
import { certifyStore } from '../../../storage/certify-store';
import { explainRefusal, t } from '../../../text';
import { saveJsonFile } from '../../download';
import { Competences, Reasons } from '../../exam/competences';
import { nameAndBadge } from '../../exam/name-and-badge';
import { InExam } from '../../parts/severity';
import { Loading, Trouble } from '../../parts/trouble';
import { useLoaded } from '../../use-loaded';
import { Action } from '../controls';
import type { Desk } from '../desk';
import { ShortfallNote } from '../exams/exam-notes';
import { isoDay } from '../../format';
import { Frame } from '../frame';
import { Proof } from '../proof';
import { useTask } from '../use-task';
import { Decision } from './decision';
import { doubtsAbout, ownerOf } from './doubts';
import { openResult, partsOf, type OpenResult } from './open-result';
import { OwnerSection } from './owner-section';
import { PartSection } from './part-section';
import { ResultTable } from './result-table';
import { ReviewSection } from './review-section';
import { savePdf } from './save-pdf';
import { Verdict } from './verdict';

function Opened({ desk, opened }: { desk: Desk; opened: OpenResult }): VNode {
  const { result, game, today, unsound } = opened;
  const { failure, run } = useTask();
  const [dossier, setDossier] = useState(opened.dossier);
  const [withdrawn, setWithdrawn] = useState(false);
  // A change that waits its turn must build on the one before it, and not on what was last drawn.
  const latest = useRef(dossier);
  const { summary } = dossier;
  const { id } = summary;
  const { standing, bearing } = standingBehind(summary, desk.summaries, Date.now());
  const sealed = isSealed(summary);
  const graded = {
    ...result,
    grade: gradeOf(result, dossier.review.waivers),
    subject: game.subject,
    words: game.kit.words,
  };
  const twins = desk.summaries.filter((each) => each.attempt === result.id && each.id !== id);

  const change = (make: (review: Review) => ReviewChange | null): void =>
    run(async () => {
      const { review } = latest.current;
      const wanted = make(review);
      if (!wanted) return;
      latest.current = await certifyStore.review(id, wanted);
      setDossier(latest.current);
      if (review.signOff && !('event' in wanted)) setWithdrawn(true);
    });
  const decide = (of: Summary, decision: ReviewChange): void =>
    of.id === id ? change(() => decision) : run(() => certifyStore.review(of.id, decision).then(desk.reload));
  const waive = (ref: MarkRef, reason: string | null): void =>
    change(({ waivers }) => ({
      waivers: [
        ...waivers.filter(({ item, mark }) => item !== ref.item || mark !== ref.mark),
        ...(reason === null ? [] : [{ ...ref, reason, at: Date.now() }]),
      ],
    }));
  const saveFile = (): void =>
    saveJsonFile(
      `${result.candidate.name}-${isoDay(result.endedAt)}-${id.slice(0, 8)}`,
      `${JSON.stringify(dossier.result)}\n`,
    );
  // It waits its turn, so the standing is worked out from the review as it is by then.
  const pdf = (): Promise<void> =>
    savePdf(latest.current, standingBehind(latest.current.summary, desk.summaries, Date.now()), game);
  const issued = bearing === 'certified' || bearing === 'expired';
  const pdfButton = (name: string): VNode => (
    <Action id={name} look={issued ? 'primary' : ''} disabled={unsound !== null} onClick={() => run(pdf)}>
      {t(issued ? 'supervisor.result.certificate' : 'supervisor.result.sheet')}
    </Action>
  );
  const signing = sealed
    ? 'sealed'
    : summary.passed && summary.purpose === 'certifying' && !summary.unchecked
      ? 'certifies'
      : 'plain';

  return (
    <Frame
      {...{ desk, failure }}
      tab="results"
      title={nameAndBadge(result.candidate)}
      actions={
        <>
          {pdfButton('pdf')}
          <Action id="file" onClick={saveFile}>
            {t('supervisor.result.file')}
          </Action>
        </>
      }
    >
      {unsound && <p class="notice">{t('supervisor.result.unsound', { reason: explainRefusal(unsound) })}</p>}
      {today && <p class="notice">{t('supervisor.result.rejudged', { score: today.score })}</p>}
      {doubtsAbout(desk, result, dossier.summary).map((doubt) => (
        <p key={doubt} class="notice" data-doubt>
          {doubt}
        </p>
      ))}
      <Verdict dossier={dossier} words={game.kit.words} />
      <ShortfallNote exam={result.exam} game={game} sat />
      <Decision {...{ dossier, standing, bearing }} sound={!unsound} onChange={decide} />
      <Reasons graded={graded} />
      {graded.grade.rule === 'competence' && <Competences graded={graded} />}
      <ReviewSection
        {...{ sealed, withdrawn }}
        review={dossier.review}
        signable={!unsound && !summary.held && !summary.voided}
        about={t(`supervisor.result.signing.${summary.voided ? 'voided' : summary.held ? 'held' : signing}`)}
        onChange={change}
      >
        {pdfButton('signed-pdf')}
      </ReviewSection>
      <OwnerSection
        owner={ownerOf(desk, dossier.summary)}
        people={desk.people}
        onRefile={sealed ? undefined : (person) => change(() => ({ person: person.id }))}
      />
      {twins.length > 0 && <h2>{t('supervisor.results.twin')}</h2>}
      <ResultTable desk={desk} summaries={twins} />
      <InExam.Provider value>
        {partsOf(result, dossier.review, game.kit.words).map((part, i) => (
          <PartSection key={i} {...{ part, opened }} onWaive={sealed ? undefined : waive} />
        ))}
      </InExam.Provider>
      <Proof />
    </Frame>
  );
}

export function ResultPage({ desk, id }: { desk: Desk; id: string }): VNode {
  const opened = useLoaded(() => openResult(id), [id]);
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <Trouble error={opened.error} />;
  return <Opened desk={desk} opened={opened.value} />;
}
