import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { POINTS_OFF, type Severity } from '../engine/mark';
import { t } from '../i18n';

/** True round the marks of an exam. There they cost no points, and are counted under steps of the exam's own. */
export const InExam = createContext(false);

export function OutsideExam({ children }: { children: ComponentChildren }): VNode {
  return <>{!useContext(InExam) && children}</>;
}

export function SeverityBadge({ severity }: { severity: Severity }): VNode {
  const name = t(`severity.${severity}`);
  return (
    <span class={`badge ${severity}`}>
      {useContext(InExam) ? name : t('mark.badge', { severity: name, points: POINTS_OFF[severity] })}
    </span>
  );
}
