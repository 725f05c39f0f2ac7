import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { POINTS_OFF, type Severity } from '../engine/mark';
import { t } from '../i18n';

/** True inside the marks of an exam. There, marks cost no points, and are grouped by the exam's own steps. */
export const InExam = createContext(false);

/** True inside a lesson. There a slip is something to learn from, and has no grade or cost in points. */
export const InLesson = createContext(false);

/** True inside a shift. There, too, marks cost no points. */
export const InShift = createContext(false);

export function OutsideExam({ children }: { children: ComponentChildren }): VNode {
  return <>{!useContext(InExam) && children}</>;
}

export function SeverityBadge({ severity }: { severity: Severity }): VNode | null {
  const name = t(`severity.${severity}`);
  const inExam = useContext(InExam);
  const inShift = useContext(InShift);
  if (useContext(InLesson)) return null;
  return (
    <span class={`badge ${severity}`}>
      {inExam || inShift ? name : t('mark.badge', { severity: name, points: POINTS_OFF[severity] })}
    </span>
  );
}
