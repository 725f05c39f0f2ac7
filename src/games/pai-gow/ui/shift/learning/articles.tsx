import type { Article } from '../../../../../game-api/rule-book';
import { say, tDynamic, tOptional } from '../../../../../i18n';
import type { House } from '../../../procedure/house';
import { IDEAS } from '../../../shift/course/ideas';
import { isRoutine, stepsOf } from '../../../shift/course/steps';
import '../../../shift/words/en/course';
import '../../../shift/words/en/talk';

/** The rule book's articles on the shift, in the lessons' own sentences. */
export function shiftArticles(house: House): Article[] {
  return Object.entries(IDEAS).flatMap(([name, idea]) =>
    idea.ideas(house).map(({ says }) => {
      const key = `paiGow.shiftIdea.${name}`;
      const ours = tOptional(`${key}.ours`);
      const steps = isRoutine(name) ? stepsOf(name, house).map(say) : [];
      return {
        id: `shift-${name}`,
        title: tDynamic(`${key}.title`),
        text: says.map(say).join(' '),
        sourced: true,
        ...(ours && { ours }),
        keywords: steps,
        picture: steps.length > 0 && (
          <ol class="shift-routine">
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        ),
      };
    }),
  );
}
