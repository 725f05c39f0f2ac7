import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDuration, formatSeconds } from '../../../i18n/format';
import { drillBests, roundBests } from '../../../study/bests';
import { READY } from '../../../study/readiness';
import type { Study } from '../study';
import '../words/en/bests';

export function PersonalBests({ study }: { study: Study }): VNode {
  const { score, cleanTime } = roundBests(study.evidence, study.readiness.syllabus.house);
  const rounds = [
    ['score', score],
    ['cleanTime', cleanTime === null ? null : formatDuration(cleanTime)],
  ] as const;
  const drills = study.drills
    .map(({ id }) => ({ id, ...drillBests(study.evidence, id) }))
    .filter(({ run }) => run !== null);
  return (
    <section class="learn-panel">
      <h2>{t('bests.title')}</h2>
      <p class="small-print">{t('bests.about')}</p>
      <dl class="drill-figures best-figures">
        {rounds.map(([name, value]) => (
          <div key={name}>
            <dt>{t(`bests.${name}`)}</dt>
            <dd data-best={name} class={value === null ? 'unset' : undefined}>
              {value ?? t('bests.none')}
            </dd>
          </div>
        ))}
      </dl>
      <p class="small-print">{t('bests.cleanAbout')}</p>
      {drills.length > 0 && (
        <>
          <table class="figure-table">
            <thead>
              <tr>
                {(['drill', 'run', 'pace'] as const).map((name) => (
                  <th key={name} scope="col">
                    {t(`bests.${name}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {drills.map(({ id, run, pace }) => (
                <tr key={id} data-best-drill={id}>
                  <th scope="row">{study.gameText(`drill.${id}.title`)}</th>
                  <td>{run}</td>
                  <td>{pace === null ? '–' : t('learn.seconds', { seconds: formatSeconds(pace) })}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="small-print">{t('bests.paceAbout', READY)}</p>
        </>
      )}
    </section>
  );
}
