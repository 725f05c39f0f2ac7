import type { VNode } from 'preact';
import { t, tForGame } from '../../../i18n';
import { isMet, READY, type ReadinessCheck } from '../../../study/readiness';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { dealRound } from '../deal-round';
import type { Study } from '../study';

/** The name of a lesson, skill or drill that a check still needs, and the screen for practising it. */
function practiceLink(study: Study, check: ReadinessCheck['id'], id: string): { name: string; path: string[] } {
  if (check === 'lessons') return { name: study.lessonTitle(id), path: ['lesson', id] };
  if (check === 'skills') return { name: study.skillName(id), path: ['drill', 'skill', id] };
  return { name: study.gameText(`drill.${id}.title`), path: ['drill', id] };
}

function CheckRow({ study, check }: { study: Study; check: ReadinessCheck }): VNode {
  const { id, have, need, lacking } = check;
  const met = isMet(check);
  const name = tForGame(study.gameUi.id, `learn.ready.${id}.name`);
  return (
    <li data-check={id} data-met={met}>
      <header>
        <h3>{name}</h3>
        {met && <Icon name="tick" />}
        <b>{met ? t('learn.ready.met') : t('itemOf', { item: have, of: need })}</b>
      </header>
      <progress class="meter" value={have} max={need} aria-label={name} />
      <p class="small-print">
        {tForGame(study.gameUi.id, `learn.ready.${id}.basis`, { ...READY, need, all: have + lacking.length })}
        {study.hasRealChips && (id === 'rounds' || id === 'mock') && ` ${t('learn.ready.realChips')}`}
      </p>
      {id === 'rounds' && !met && (
        <button
          type="button"
          class="button"
          onClick={() => void dealRound(study.store, study.gameUi, study.readinessSettings)}
        >
          {tForGame(study.gameUi.id, 'learn.today.deal')}
        </button>
      )}
      {id === 'mock' && !met && <PathButton path={['mock']}>{t('learn.today.mock')}</PathButton>}
      {lacking.length > 0 && (
        <details class="fold-out">
          <summary>{t('learn.ready.lacking', { count: lacking.length })}</summary>
          <div class="buttons">
            {lacking
              .map((each) => practiceLink(study, id, each))
              .map(({ name: label, path }) => (
                <PathButton key={path.join()} path={path}>
                  {label}
                </PathButton>
              ))}
          </div>
        </details>
      )}
    </li>
  );
}

export function Readiness({ study }: { study: Study }): VNode {
  const { ready, checks } = study.readiness;
  const met = checks.filter(isMet).length;
  return (
    <section class="learn-panel readiness" data-ready={ready}>
      <h2>{ready ? t('learn.ready.yes') : t('learn.ready.no', { met, of: checks.length })}</h2>
      <ul>
        {checks.map((check) => (
          <CheckRow key={check.id} study={study} check={check} />
        ))}
      </ul>
      <p class="small-print">{t('learn.ready.note')}</p>
    </section>
  );
}
