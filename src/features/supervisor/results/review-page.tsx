import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSealed, type Dossier, type ReviewChange } from '../../../certify/dossier';
import type { MarkRef } from '../../../certify/outcome';
import { candidateOf } from '../../../certify/placement';
import { gradeOf } from '../../../certify/result';
import type { Review } from '../../../certify/review';
import { standingBehind } from '../../../certify/standing';
import type { Summary } from '../../../certify/summary';
import { explainInputError, t } from '../../../i18n';
import { certifyStore } from '../../../storage/certify-store';
import { Action } from '../../../ui/controls';
import { saveJsonFile } from '../../../ui/download';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { InExam } from '../../../ui/severity-badge';
import { useLoaded } from '../../../ui/use-loaded';
import { Competences, FailReasons } from '../../exam/result/competences';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { hasCertificate } from '../certificate/content';
import { ShortfallNote } from '../exams/exam-notes';
import type { SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { WhatAResultProves } from '../shared/what-a-result-proves';
import { DateSection } from './date-section';
import { DecisionSection } from './decision-section';
import { HistorySection } from './history-section';
import { openResult, partsOf, type OpenResult } from './open-result';
import { OwnerSection } from './owner-section';
import { PartSection } from './part-section';
import { ResultHeader } from './result-header';
import { ResultTable } from './result-table';
import { ReviewSection } from './review-section';
import { savePdf } from './save-pdf';
import { ownerOf, warningsAbout } from './warnings';

function ReviewDetails({ data, opened }: { data: SupervisorData; opened: OpenResult }): VNode {
  const { result, game, today, verificationError } = opened;
  const { busy, failure, run } = useTask();
  const [dossier, setDossier] = useState(opened.dossier);
  const [withdrawn, setWithdrawn] = useState(false);
  // Changes are queued. Each must build on the one before it, not on what was last rendered.
  const latest = useRef(dossier);
  const { summary } = dossier;
  const { id } = summary;
  const { standing, bearing } = standingBehind(summary, data.summaries, Date.now());
  const sealed = isSealed(summary);
  const graded = {
    ...result,
    grade: gradeOf(result, dossier.review.waivers),
    definition: game.definition,
    words: game.roundUi.procedure.words,
  };
  const duplicates = data.summaries.filter((each) => each.attempt === result.id && each.id !== id);

  const show = (next: Dossier): void => {
    // A slow read must not replace a newer one.
    if (next.review.revision >= latest.current.review.revision) setDossier((latest.current = next));
  };
  useLayoutEffect(() => certifyStore.watch(() => void certifyStore.dossier(id).then(show, () => undefined)), []);
  const change = (make: (review: Review) => ReviewChange | null): void =>
    run(async () => {
      const { review } = latest.current;
      const wanted = make(review);
      if (!wanted) return;
      show(await certifyStore.review(id, wanted));
      if (review.signOff && !('event' in wanted) && !('satOn' in wanted)) setWithdrawn(true);
    });
  const decide = (of: Summary, decision: ReviewChange): void =>
    of.id === id ? change(() => decision) : run(() => certifyStore.review(of.id, decision));
  const waive = (ref: MarkRef, reason: string | null): void => change(() => ({ waive: ref, reason }));
  const owner = ownerOf(data, summary);
  const candidate = candidateOf(result);
  const doubt = standing.doubts.get(id);
  const ownerSection = (
    <OwnerSection
      {...{ owner, candidate }}
      people={data.people}
      movable={!sealed}
      onPlace={(person) => change(() => ({ person: person.id }))}
      onAdd={(identity) => run(() => certifyStore.placeOnNewcomer(id, identity).then(show))}
    />
  );
  const dateSection = <DateSection {...{ dossier, doubt }} onDate={(satOn) => change(() => ({ satOn }))} />;
  const saveFile = (): void =>
    saveJsonFile(
      `${(owner ?? candidate).name}-${summary.satOn}-${id.slice(0, 8)}`,
      `${JSON.stringify(dossier.result)}\n`,
    );
  // This is queued behind other changes, so it reads the review as it is when it runs.
  const pdf = (): Promise<void> =>
    savePdf(
      latest.current,
      standingBehind(latest.current.summary, data.summaries, Date.now()),
      game,
      ownerOf(data, latest.current.summary),
    );
  const issued = hasCertificate(bearing);
  const pdfButton = (name: string): VNode => (
    <Action id={name} look={issued ? 'primary' : ''} disabled={verificationError !== null} onClick={() => run(pdf)}>
      {t(issued ? 'supervisor.result.certificate' : 'supervisor.result.sheet')}
    </Action>
  );
  const signing = sealed
    ? 'sealed'
    : summary.passed && summary.purpose === 'certifying' && !summary.unchecked
      ? 'certifies'
      : 'plain';

  return (
    <SupervisorFrame
      {...{ data, failure }}
      tab="results"
      title={nameAndBadge(owner ?? candidate)}
      actions={
        <>
          {pdfButton('pdf')}
          <Action id="file" onClick={saveFile}>
            {t('supervisor.result.file')}
          </Action>
        </>
      }
    >
      {verificationError && (
        <p class="notice">{t('supervisor.result.unsound', { reason: explainInputError(verificationError) })}</p>
      )}
      {today && <p class="notice">{t('supervisor.result.rejudged', { score: today.score })}</p>}
      {warningsAbout(data, result, dossier.summary).map((doubt) => (
        <p key={doubt} class="notice" data-doubt>
          {doubt}
        </p>
      ))}
      {!summary.person && ownerSection}
      {doubt && dateSection}
      <ResultHeader dossier={dossier} words={game.roundUi.procedure.words} />
      <ShortfallNote exam={result.exam} game={game} sat />
      <DecisionSection {...{ dossier, standing, bearing }} verified={!verificationError} onChange={decide} />
      <FailReasons graded={graded} />
      {graded.grade.rule === 'competence' && <Competences graded={graded} />}
      <ReviewSection
        {...{ sealed, withdrawn, busy }}
        failed={failure !== null}
        review={dossier.review}
        signable={!verificationError && !summary.held && !summary.voided && summary.person !== ''}
        about={t(
          `supervisor.result.signing.${summary.voided ? 'voided' : !summary.person ? 'unplaced' : summary.held ? 'held' : signing}`,
        )}
        onChange={change}
      >
        {pdfButton('signed-pdf')}
      </ReviewSection>
      {summary.person && ownerSection}
      {!doubt && dateSection}
      <HistorySection
        events={dossier.review.events}
        result={result}
        people={data.people}
        words={game.roundUi.procedure.words}
      />
      {duplicates.length > 0 && <h2>{t('supervisor.results.twin')}</h2>}
      <ResultTable data={data} summaries={duplicates} />
      <InExam.Provider value>
        {partsOf(result, dossier.review, game.roundUi.procedure.words).map((part, i) => (
          <PartSection key={i} {...{ part, opened }} onWaive={sealed ? undefined : waive} />
        ))}
      </InExam.Provider>
      <WhatAResultProves />
    </SupervisorFrame>
  );
}

export function ReviewPage({ data, id }: { data: SupervisorData; id: string }): VNode {
  const opened = useLoaded(() => openResult(data.games, id), [id]);
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  return <ReviewDetails data={data} opened={opened.value} />;
}
