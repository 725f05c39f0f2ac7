import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Tap } from '../../../certify/observation/observed-test';
import type { ChecklistStep, ListedSlip } from '../../../engine/checklist';
import { defaultSettings } from '../../../game-api/settings';
import { say, t } from '../../../i18n';
import { navigate, urlOfPath } from '../../../ui/address';
import { ActionButton } from '../../../ui/controls';
import { IconButton } from '../../../ui/icon';
import { LiveTestFields } from '../shared/live-test-fields';
import { slipName, stepName } from './slip-words';
import { withObservedTest, type ObservedProps } from './with-observed-test';
import './observed.css';

const NOTES = 'notes';
/** A finger that lands twice this quickly meant one tap. Two of the same slip would fail the dealer. */
const BOUNCE_MS = 500;

function keyOf({ step, mark, case: variant, criterion }: ListedSlip): string {
  return [step, mark, variant, criterion].filter(Boolean).join('/');
}

function Count({ of }: { of: readonly unknown[] }): VNode | null {
  return of.length > 0 ? <b class="observing-count">{of.length}</b> : null;
}

interface StepProps {
  readonly words: string;
  readonly step: ChecklistStep;
  readonly seen: readonly ListedSlip[];
  readonly onSlip: (slip: ListedSlip) => void;
}

function StepSlips({ words, step, seen, onSlip }: StepProps): VNode {
  return (
    <>
      <h2>{stepName(words, step.id)}</h2>
      <div class="observing-slips">
        {step.slips.map((slip) => (
          <button
            key={keyOf(slip)}
            type="button"
            class={slip.severity}
            data-slip={keyOf(slip)}
            onClick={() => onSlip(slip)}
          >
            <span>
              {slipName(words, slip)}
              {slip.severity === 'minor' && <small>{t('severity.minor')}</small>}
            </span>
            <Count of={seen.filter((each) => keyOf(each) === keyOf(slip))} />
          </button>
        ))}
      </div>
      {step.lines.map((line, i) => (
        <p key={i} class="quiet">
          {say(line)}
        </p>
      ))}
    </>
  );
}

function tapLine(words: string, tap: Tap | undefined): string {
  if (!tap) return t('observed.watch.how');
  return tap.kind === 'dealt'
    ? t('observed.watch.dealt', { round: tap.round })
    : t('observed.watch.saved', { slip: slipName(words, tap.slip) });
}

function Checklist({ data, game, test, who, readOnly, busy, failure, change, afterSaving }: ObservedProps): VNode {
  const { gameUi, roundUi, definition } = game;
  const { words } = roundUi.procedure;
  const steps = useMemo(() => {
    const { house, scenario } = roundUi.setUp({ ...defaultSettings(gameUi), ...test.settings });
    return definition.examiner.checklist(house, scenario);
  }, [game]);
  const [openId, setOpenId] = useState(steps[0]?.id);
  const open = steps.find(({ id }) => id === openId);
  const lastTap = useRef({ name: '', at: 0 });
  const once = (name: string, make: Parameters<typeof change>[0]): void => {
    const at = performance.now();
    if (lastTap.current.name === name && at - lastTap.current.at < BOUNCE_MS) return;
    lastTap.current = { name, at };
    change(make);
  };
  const toResult = (): void => navigate(urlOfPath(data.root, 'observed-test', test.id), 'replace');
  useLayoutEffect(() => void ((test.status !== 'open' || readOnly) && afterSaving(toResult)), [test.status]);
  const undo = (): void => once('undo', ({ taps }) => taps.slice(-1).map(({ id }) => ({ undo: id }))[0] ?? null);
  const endRound = (): void => {
    once('round', () => ({ roundDone: true }));
    setOpenId(steps[0]?.id);
  };
  const tab = (id: string, name: string): VNode => (
    <button key={id} type="button" data-step={id} aria-pressed={id === openId} onClick={() => setOpenId(id)}>
      <span>{name}</span>
      <Count of={test.slips.filter(({ step }) => step === id)} />
    </button>
  );
  return (
    <main class="supervisor observing">
      <header>
        <IconButton
          icon="back"
          label={t('observed.title')}
          onClick={() => afterSaving(() => navigate(urlOfPath(data.root, 'observed')))}
        />
        <div>
          <h1>{who}</h1>
          <p class="quiet">{test.houseName}</p>
        </div>
        <b data-round={test.rounds + 1}>{t('observed.watch.round', { round: test.rounds + 1 })}</b>
        <ActionButton id="finish" onClick={() => afterSaving(toResult)}>
          {t('observed.watch.finish')}
        </ActionButton>
      </header>
      <nav aria-label={t('observed.watch.steps')}>
        {steps.map(({ id }) => tab(id, stepName(words, id)))}
        {tab(NOTES, t('supervisor.result.notes'))}
      </nav>
      <section key={openId}>
        {open ? (
          <StepSlips
            {...{ words }}
            step={open}
            seen={test.slips}
            onSlip={(slip) => once(keyOf(slip), () => ({ slip }))}
          />
        ) : (
          <LiveTestFields review={test} busy={busy} failed={failure !== null} sealed={false} onChange={change} />
        )}
      </section>
      <footer>
        <ActionButton id="undo" disabled={test.taps.length === 0} onClick={undo}>
          {t('observed.watch.undo')}
        </ActionButton>
        {failure ? (
          <p class="fault" role="alert" data-refused>
            {failure}
          </p>
        ) : (
          <p role="status" data-taps={test.taps.length}>
            {tapLine(words, test.taps.at(-1))}
            <small class="quiet">
              {t('observed.watch.needed', { rounds: test.rounds, needed: test.grade.roundsNeeded })}
            </small>
          </p>
        )}
        <ActionButton id="round-done" look="primary" onClick={endRound}>
          {t('observed.watch.roundDone')}
        </ActionButton>
      </footer>
    </main>
  );
}

/** The checklist that a supervisor taps while someone deals. Its steps stay in place, to be found at a glance. */
export const ObservingPage = withObservedTest(Checklist);
