import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { POINTS_OFF, type Severity } from '../../engine/mark';
import { t } from '../../text';

/** False round the marks of an exam, where a mark does not cost its points. */
export const CostsPoints = createContext(true);

/** Words about what marks cost, which an exam leaves out. */
export function AboutPoints({ children }: { children: ComponentChildren }): VNode {
  return <>{useContext(CostsPoints) && children}</>;
}

export function SeverityBadge({ severity }: { severity: Severity }): VNode {
  const name = t(`severity.${severity}`);
  return (
    <span class={`badge ${severity}`}>
      {useContext(CostsPoints) ? t('mark.badge', { severity: name, points: POINTS_OFF[severity] }) : name}
    </span>
  );
}
