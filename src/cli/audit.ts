import type { Command } from 'commander';
import { audit, type Audit } from '../games/pai-gow/rules/audit';
import { RULE_IDS } from '../games/pai-gow/rules/house-way';
import { t } from '../text';
import { chosenHouse, withHouseOptions, type HouseOptions, type JsonOption } from './options';
import { print } from './output';

function row(label: string, hands: number, note = ''): string {
  return `${label.padEnd(18)}${hands.toLocaleString('en-US').padStart(12)}  ${note}`.trimEnd();
}

function table({ hands, fouls, rules }: Audit, way: string): string {
  return [
    t('cli.audit.heading', { way }),
    '',
    ...RULE_IDS.map((rule) => row(rule, rules[rule], t(`paiGow.ruleName.${rule}`))),
    '',
    row(t('cli.audit.hands'), hands),
    row(t('cli.audit.fouls'), fouls),
  ].join('\n');
}

export function addAudit(program: Command): void {
  withHouseOptions(program.command('audit'))
    .description(t('cli.audit.about'))
    .option('--json', t('cli.option.json'))
    .action(async (options: HouseOptions & JsonOption) => {
      const { way, wheel } = chosenHouse(options);
      const result = audit(way, wheel);
      await print(options.json ? JSON.stringify(result) : table(result, way.name));
    });
}
