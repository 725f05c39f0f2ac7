import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { MarkRef } from '../../../certify/grade';
import type { Review } from '../../../records/certify-records';
import { certifyStore, type ReviewChange } from '../../../records/certify-store';
import { explainRefusal, t } from '../../../text';
import { saveJsonFile } from '../../download';
import { nameAndBadge } from '../../exam/name-and-badge';
import { Loading, Trouble } from '../../parts/trouble';
import { useLoaded } from '../../use-loaded';
import { Action } from '../controls';
import type { Desk } from '../desk';
import { isoDay } from '../../format';
import { Frame } from '../frame';
import { Proof } from '../proof';
import { useTask } from '../use-task';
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
  const { id } = dossier.summary;
  const twins = desk.summaries.filter((each) => each.attempt === result.id && each.id !== id);

  const change = (make: (review: Review) => ReviewChange | null): void =>
    run(async () => {
      const { review } = latest.current;
      const wanted = make(review);
      if (!wanted) return;
      latest.current = await certifyStore.review(id, wanted);
      setDossier(latest.current);
      if (review.signOff) setWithdrawn(true);
    });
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

  return (
    <Frame
      {...{ desk, failure }}
      tab="results"
      title={nameAndBadge(result.candidate)}
      actions={
        <>
          <Action
            id="pdf"
            look="primary"
            disabled={unsound !== null}
            onClick={() => run(() => savePdf(latest.current, game.kit.words))}
          >
            {t('supervisor.result.pdf')}
          </Action>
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
      <OwnerSection
        owner={ownerOf(desk, dossier.summary)}
        people={desk.people}
        onRefile={(person) => change(() => ({ person: person.id }))}
      />
      {twins.length > 0 && <h2>{t('supervisor.results.twin')}</h2>}
      <ResultTable desk={desk} summaries={twins} />
      {partsOf(result, dossier.review, game.kit.words).map((part, i) => (
        <PartSection key={i} {...{ part, opened }} onWaive={waive} />
      ))}
      <ReviewSection review={dossier.review} signable={!unsound} withdrawn={withdrawn} onChange={change} />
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
