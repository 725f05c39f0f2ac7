import { HAND_SKILL, type ListedSlip } from '../../../engine/checklist';
import { t, tDynamic } from '../../../i18n';

export function stepName(words: string, step: string): string {
  return step === HAND_SKILL ? t('observed.handSkill') : tDynamic(`${words}.step.${step}`);
}

export function competenceName(words: string, competence: string): string {
  return competence === HAND_SKILL ? t('observed.handSkill') : tDynamic(`${words}.exam.competence.${competence}`);
}

export function criterionName(words: string, { step, mark, criterion }: ListedSlip): string {
  return tDynamic(step === HAND_SKILL ? `observed.hand.${mark}` : `${words}.exam.criterion.${criterion}`);
}

export function slipName(words: string, slip: ListedSlip): string {
  if (slip.step === HAND_SKILL) return criterionName(words, slip);
  const title = tDynamic(`${words}.mark.${slip.mark}.title`, slip.case ? { case: slip.case } : {});
  return slip.shared ? criterionName(words, slip) + t('dot') + title : title;
}
