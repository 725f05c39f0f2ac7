import type { VNode } from 'preact';
import type { TimedStep } from '../../../engine/timing';
import { t, tDynamic } from '../../../i18n';
import { formatSeconds } from '../../../i18n/format';
import { latestPace, READY } from '../../../study/readiness';
import { Icon } from '../../../ui/icon';
import type { Study } from '../study';
import '../words/en/bests';

type StepTime = TimedStep & ReturnType<typeof latestPace>;

function seconds(ms: number): string {
  return t('learn.seconds', { seconds: formatSeconds(ms) });
}

function StepRow({ step: { id, name, aim, ms, tries } }: { step: StepTime }): VNode {
  const met = tries > 0 && ms <= aim;
  return (
    <tr data-step={id} data-met={met}>
      <th scope="row">
        {tDynamic(name)}
        {/* The aim is halfway along every bar. */}
        {tries > 0 && (
          <span class="step-bar" aria-hidden="true">
            <i style={{ width: `${Math.min(100, (50 * ms) / aim)}%` }} />
          </span>
        )}
      </th>
      <td>
        {met && (
          <span role="img" aria-label={t('bests.steps.met')}>
            <Icon name="tick" />
          </span>
        )}
        {tries > 0 ? seconds(ms) : '–'}
      </td>
      <td class="quiet">{seconds(aim)}</td>
    </tr>
  );
}

function StepTable({ steps }: { steps: readonly StepTime[] }): VNode {
  return (
    <table class="figure-table step-times">
      <thead>
        <tr>
          {(['step', 'you', 'aim'] as const).map((name) => (
            <th key={name} scope="col">
              {t(`bests.steps.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map((step) => (
          <StepRow key={step.id} step={step} />
        ))}
      </tbody>
    </table>
  );
}

/** Each step of a round that this house has, against its aim. */
export function StepTimes({ study }: { study: Study }): VNode {
  const { drills } = study;
  const steps = study.learning.course.timing
    .steps(study.house)
    .filter(({ skills }) => skills.some((id) => study.skill(id)))
    .map((step) => ({
      ...step,
      aim: drills.find(({ id }) => id === step.id)?.par ?? step.aim,
      ...latestPace(study.evidence, step.skills),
    }));
  const timed = steps.filter(({ tries }) => tries > 0);
  const untimed = steps.filter(({ tries }) => tries === 0);
  return (
    <section class="learn-panel">
      <h2>{t('bests.steps.title')}</h2>
      <p class="small-print">{t('bests.steps.about', READY)}</p>
      {timed.length > 0 && <StepTable steps={timed} />}
      {untimed.length > 0 && (
        <details class="fold-out">
          <summary>{t('bests.steps.untimed', { steps: untimed.length })}</summary>
          <StepTable steps={untimed} />
        </details>
      )}
    </section>
  );
}
