import type { Command } from 'commander';
import type { House } from '../games/pai-gow/procedure/house';
import { audit, type Audit, type Finding } from '../games/pai-gow/rules/audit';
import { formatCard } from '../games/pai-gow/rules/cards';
import { nameRule } from '../games/pai-gow/rules/explain';
import { exceptionsIn, isRuleList, listOf, RULE_IDS } from '../games/pai-gow/rules/house-way';
import { arrange } from '../games/pai-gow/rules/ranking';
import type { Setting } from '../games/pai-gow/rules/hand-setting';
import { ruleTitle } from '../games/pai-gow/rules/rule-phrases';
import { failedExamples } from '../games/pai-gow/rules/worked-examples';
import { say, t } from '../i18n';
import { houseAsGiven, withHouseOptions, type HouseOptions, type JsonOption } from './options';
import { print } from './output';

function row(label: string, hands: number, note = ''): string {
  return `${label.padEnd(18)}${hands.toLocaleString('en-US').padStart(12)}  ${note}`.trimEnd();
}

function codesOf({ high, low }: Setting, { wheel }: House): { high: string[]; low: string[] } {
  return { high: arrange(high, wheel).map(formatCard), low: arrange(low, wheel).map(formatCard) };
}

function describeFinding({ hands, example, better }: Finding, house: House): string {
  const written = (setting: Setting): string =>
    Object.values(codesOf(setting, house))
      .map((half) => half.join(' '))
      .join(' / ');
  const facts = { rule: say(nameRule(example, house.way)), example: written(example) };
  return row('', hands, t('cli.audit.example', better ? { ...facts, case: 'better', better: written(better) } : facts));
}

function table({ hands, fouls, improvable, rules, byRule, findings }: Audit, house: House): string {
  const { way } = house;
  const listed = (label: string, counts: readonly number[]): string[] =>
    counts.map((count, index) => row(label, count, say(ruleTitle(way, index))));
  return [
    t('cli.audit.heading', { way: way.name }),
    '',
    ...listed('exception', byRule.slice(0, exceptionsIn(way))),
    ...RULE_IDS.map((rule) => row(rule, rules[rule], t(`paiGow.ruleName.${rule}`))),
    ...(isRuleList(way) ? ['', ...listed('rule', byRule)] : []),
    '',
    row(t('cli.audit.hands'), hands),
    row(t('cli.audit.fouls'), fouls),
    ...findings.foul.map((finding) => describeFinding(finding, house)),
    row(t('cli.audit.improvable'), improvable),
    ...findings.improvable.map((finding) => describeFinding(finding, house)),
    ...failedExamples(house).map(({ example }) => t('cli.audit.failedExample', { ...example })),
  ].join('\n');
}

/** The fields after `rules` appear only when they are not empty. */
function summary({ hands, fouls, improvable, rules, byRule, findings }: Audit, house: House): unknown {
  const { way } = house;
  const exceptions = listOf(way).rules.slice(0, exceptionsIn(way));
  const failed = failedExamples(house).map(({ example }) => example);
  const examples = (['foul', 'improvable'] as const).flatMap((kind) =>
    findings[kind].map(({ hands, example, better }) => ({
      kind,
      hands,
      ...nameRule(example, house.way).facts,
      ...codesOf(example, house),
      better: better && codesOf(better, house),
    })),
  );
  return {
    hands,
    fouls,
    rules,
    ...(exceptions.length > 0 && {
      exceptions: exceptions.map(({ name }, index) => ({ name, hands: byRule[index] })),
    }),
    ...(isRuleList(way) && { byRule }),
    ...(failed.length > 0 && { failedExamples: failed }),
    ...(examples.length > 0 && { improvable, examples }),
  };
}

export function addAudit(program: Command): void {
  withHouseOptions(program.command('audit'))
    .description(t('cli.audit.about'))
    .option('--json', t('cli.option.json'))
    .action(async (options: HouseOptions & JsonOption) => {
      const house = await houseAsGiven(options);
      const result = audit(house.way, house.wheel);
      await print(options.json ? JSON.stringify(summary(result, house)) : table(result, house));
    });
}
