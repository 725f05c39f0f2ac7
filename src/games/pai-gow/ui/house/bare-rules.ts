import type { SettingRules } from '../../rules/compare-house-ways';
import { listOf } from '../../rules/house-way';

/** Only what affects how hands are set, so that typing a name or an example does not restart a job. */
export function bareRules({ way, wheel }: SettingRules): SettingRules {
  const list = listOf(way);
  const rules = list.rules.map(({ shape, when, play }) => ({ shape, when, play }));
  return { way: { ...list, name: '', rules, examples: [] }, wheel };
}
