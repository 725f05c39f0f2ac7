import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gradeOf } from '../../../certify/attempt/result';
import type { MarkRef } from '../../../certify/grading/item-outcome';
import { certificationForResult } from '../../../certify/records/certification';
import { isLocked, type FiledResult, type ReviewChange } from '../../../certify/records/filed-result';
import { candidateOf } from '../../../certify/records/match-candidate';
import type { Summary } from '../../../certify/records/result-summary';
import type { Review } from '../../../certify/records/supervisor-review';
import { t } from '../../../i18n';
import { explainInputError } from '../../../i18n/input-errors';
import { ActionButton } from '../../../ui/controls';
import { saveJsonFile } from '../../../ui/download';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { InExam } from '../../../ui/severity-badge';
import { useLoaded } from '../../../ui/use-loaded';
import { Competences, FailReasons, TrainingTopics } from '../../exam/result/competences';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { hasCertificate } from '../certificate/content';
import { ShortfallNote } from '../exams/exam-notes';
import { OwnRecordNote } from '../shared/own-record-note';
import { mayChange, mayDecide, type SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { WhatAResultProves } from '../shared/what-a-result-proves';
import { DateSection } from './date-section';
import { DecisionSection } from './decision-section';
import { HistorySection } from './history-section';
import { openResult, partsOf, type OpenResult } from './open-result';
import { signOffOf } from './outcome';
import { OwnerSection } from './owner-section';
import { PartSection } from './part-section';
import { ResultHeader } from './result-header';
import { ResultTable } from './result-table';
import { ReviewSection } from './review-section';
import { savePdf, saveSignedFile } from './save-pdf';
import { ownerOf, warningsAbout } from './warnings';

function ReviewDetails({ data, opened }: { data: SupervisorData; opened: OpenResult }): VNode {
  const { result, game, today, verificationError } = opened;
  const { busy, failure, run } = useTask();
  const [filedResult, setDossier] = useState(opened.filedResult);
  const [withdrawn, setWithdrawn] = useState(false);
  // Changes are queued. Each must build on the one before it, not on what was last rendered.
  const latest = useRef(filedResult);
  const { summary } = filedResult;
  const { id } = summary;
  const { certification, resultStatus } = certificationForResult(summary, data.summaries, Date.now());
  const sealed = isLocked(summary);
  const graded = {
    ...result,
    grade: gradeOf(result, filedResult.review.waivers),
    definition: game.definition,
    words: game.roundUi.procedure.words,
  };
  const duplicates = data.summaries.filter((each) => each.attempt === result.id && each.id !== id);

  const show = (next: FiledResult): void => {
    // A slow read must not replace a newer one.
    if (next.review.revision >= latest.current.review.revision) setDossier((latest.current = next));
  };
  useLayoutEffect(() => data.records.watch(() => void data.records.filedResult(id).then(show, () => undefined)), []);
  const change = (make: (review: Review) => ReviewChange | null): void =>
    run(async () => {
      const { review } = latest.current;
      const wanted = make(review);
      if (!wanted) return;
      show(await data.records.review(id, wanted));
      if (review.signOff && !('event' in wanted) && !('satOn' in wanted)) setWithdrawn(true);
    });
  const decide = (of: Summary, decision: ReviewChange): void =>
    of.id === id ? change(() => decision) : run(() => data.records.review(of.id, decision));
  const waive = (ref: MarkRef, reason: string | null): void => change(() => ({ waive: ref, reason }));
  const owner = ownerOf(data, summary);
  const candidate = candidateOf(result);
  const { school } = data;
  const atSchool = school !== undefined;
  const readOnly = !mayDecide(data, owner, candidate);
  const warning = certification.dateWarnings.get(id);
  const ownerSection = (
    <OwnerSection
      {...{ data, owner, candidate }}
      movable={!sealed && !readOnly}
      onPlace={(person) => change(() => ({ person: person.id }))}
      onAdd={(identity) => run(() => data.records.placeOnNewcomer(id, identity).then(show))}
    />
  );
  const dateSection = (
    <DateSection {...{ filedResult, warning }} onDate={readOnly ? undefined : (satOn) => change(() => ({ satOn }))} />
  );
  const saveFile = (): void =>
    saveJsonFile(
      `${(owner ?? candidate).name}-${summary.satOn}-${id.slice(0, 8)}`,
      `${JSON.stringify(filedResult.result)}\n`,
    );
  // This is queued behind other changes, so it reads the review as it is when it runs.
  const pdf = (): Promise<void> =>
    savePdf(
      latest.current,
      certificationForResult(latest.current.summary, data.summaries, Date.now()),
      game,
      ownerOf(data, latest.current.summary),
      atSchool,
    );
  const issued = hasCertificate(resultStatus);
  const pdfButton = (name: string): VNode => (
    <ActionButton
      id={name}
      look={issued ? 'primary' : ''}
      disabled={verificationError !== null}
      onClick={() => run(pdf)}
    >
      {t(issued ? 'supervisor.result.certificate' : 'supervisor.result.sheet')}
    </ActionButton>
  );
  const ifSigned = certificationForResult({ ...summary, signed: true, withdrawn: false }, data.summaries, Date.now());
  const renewable = summary.withdrawn && !verificationError && ifSigned.resultStatus === 'certified';
  const ofPass = renewable ? 'again' : ifSigned.resultStatus === 'withdrawn' ? 'overtaken' : 'certifies';
  const signing = sealed
    ? 'sealed'
    : summary.passed && summary.purpose === 'certifying' && !summary.unchecked
      ? ofPass
      : 'plain';
  const signOffDecides = issued || resultStatus === 'awaiting';
  const signOff = (
    <ReviewSection
      {...{ withdrawn, busy }}
      sealed={sealed || readOnly}
      signer={school?.signer}
      failed={failure !== null}
      review={filedResult.review}
      signable={!readOnly && !verificationError && !summary.held && !summary.voided && summary.person !== ''}
      about={
        readOnly
          ? signOffOf(summary)
          : t(
              `supervisor.result.signing.${summary.voided ? 'voided' : !summary.person ? 'unplaced' : summary.held ? 'held' : signing}`,
            )
      }
      onChange={change}
    >
      {pdfButton('signed-pdf')}
    </ReviewSection>
  );

  return (
    <SupervisorFrame
      {...{ data, failure }}
      tab="results"
      title={nameAndBadge(owner ?? candidate)}
      actions={
        <>
          {pdfButton('pdf')}
          {owner && <PathButton path={[data.root, 'person', owner.id]}>{t('observed.toPerson')}</PathButton>}
          {atSchool && issued && summary.signed && (
            <ActionButton id="signed-file" look="plain" onClick={() => run(() => saveSignedFile(id))}>
              {t('signedCertificate.save')}
            </ActionButton>
          )}
          <ActionButton id="file" look="plain" onClick={saveFile}>
            {t('supervisor.result.file')}
          </ActionButton>
        </>
      }
    >
      {readOnly && mayChange(data) && <OwnRecordNote />}
      {verificationError && (
        <p class="notice">{t('supervisor.result.unsound', { reason: explainInputError(verificationError) })}</p>
      )}
      {today && <p class="notice">{t('supervisor.result.rejudged', { score: today.score })}</p>}
      {warningsAbout(data, result, filedResult.summary).map((warning) => (
        <p key={warning} class="notice" data-doubt>
          {warning}
        </p>
      ))}
      {!summary.person && ownerSection}
      {warning && dateSection}
      <ResultHeader {...{ filedResult, atSchool }} definition={game.definition} />
      {school && <school.ResultNote result={id} />}
      <ShortfallNote exam={result.exam} game={game} sat />
      <DecisionSection
        {...{ filedResult, certification, resultStatus, renewable, readOnly }}
        verified={!verificationError}
        onChange={decide}
      >
        {signOffDecides && signOff}
      </DecisionSection>
      <FailReasons graded={graded} />
      {graded.grade.rule === 'competence' && <Competences graded={graded} />}
      {!signOffDecides && (
        <Section id="signing" title={t('supervisor.result.signOff')}>
          {signOff}
        </Section>
      )}
      {duplicates.length > 0 && <h2>{t('supervisor.results.twin')}</h2>}
      <ResultTable data={data} summaries={duplicates} />
      <InExam.Provider value>
        {partsOf(result, filedResult.review, game.roundUi.procedure.words).map((part, i) => (
          <PartSection key={i} {...{ data, part, opened }} onWaive={sealed || readOnly ? undefined : waive} />
        ))}
      </InExam.Provider>
      <TrainingTopics graded={graded} />
      {summary.person && ownerSection}
      {!warning && dateSection}
      <HistorySection
        events={filedResult.review.events}
        {...{ result, atSchool }}
        people={data.people}
        words={game.roundUi.procedure.words}
      />
      <WhatAResultProves atSchool={atSchool} proctored={summary.proctored} />
    </SupervisorFrame>
  );
}

export function ReviewPage({ data, id }: { data: SupervisorData; id: string }): VNode {
  const opened = useLoaded(() => openResult(data, id), [id]);
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  return <ReviewDetails data={data} opened={opened.value} />;
}
