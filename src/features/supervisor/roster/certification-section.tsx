import type { VNode } from 'preact';
import { certificationOf } from '../../../certify/records/certification';
import type { Summary } from '../../../certify/records/result-summary';
import { t, tDynamic } from '../../../i18n';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { CertificationBadge } from '../shared/certification-badge';
import { gamesInUse, type SupervisorData } from '../shared/supervisor-data';

interface CertificationProps {
  readonly data: SupervisorData;
  /** One person's. */
  readonly results: readonly Summary[];
  readonly decides: boolean;
}

/** A person's status in each game, with the way to the result that certifies them. */
export function CertificationSection({ data, results, decides }: CertificationProps): VNode {
  return (
    <Section id="certification" title={t('supervisor.roster.status')}>
      {gamesInUse(data).map((game) => {
        const certification = certificationOf(
          results.filter((each) => each.game === game),
          Date.now(),
        );
        const { certificate } = certification;
        return (
          <div key={game} class="certification">
            <b>{tDynamic(`game.${game}.name`)}</b>
            <CertificationBadge {...certification} />
            {certificate && (
              <PathButton path={[data.root, 'result', certificate.id]} look="button plain">
                {t(
                  decides && !certificate.signed ? 'supervisor.waiting.awaiting.open' : 'supervisor.person.certificate',
                )}
              </PathButton>
            )}
          </div>
        );
      })}
    </Section>
  );
}
