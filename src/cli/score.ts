import type { Command } from 'commander';
import type { RoundState } from '../engine/game';
import { POINTS_OFF, score, type Mark } from '../engine/mark';
import { replay } from '../engine/round';
import { paiGow } from '../games/pai-gow/procedure/game';
import { actionSchema, houseSchema, scenarioSchema } from '../games/pai-gow/procedure/schemas';
import { compareMarks, readRound, type RoundFile } from '../records/round-file';
import { t } from '../text';
import { readJson } from './input';
import { gameOption, type JsonOption } from './options';
import { oneLine, print } from './output';

/** How the marks stored in a file differ from today's. */
interface Difference {
  readonly judge: number;
  readonly score: number;
  readonly dropped: readonly Mark[];
  readonly added: readonly Mark[];
}

function differenceOf({ judge, marks }: RoundFile, today: readonly Mark[]): Difference | undefined {
  if (!marks) return undefined;
  const { dropped, added } = compareMarks(marks, today);
  return dropped.length + added.length > 0 ? { judge, score: score(marks), dropped, added } : undefined;
}

function describeMark({ id, severity, action, facts }: Mark): string {
  const words = (part: string): string => t(`paiGow.mark.${id}.${part}`, facts);
  return t('cli.score.mark', {
    id,
    severity,
    action,
    points: POINTS_OFF[severity],
    title: words('title'),
    did: words('did'),
    due: words('due'),
    why: words('why'),
  });
}

function describeDifference(difference: Difference): string {
  const line = (key: string, { id, severity, action }: Mark): string => oneLine(t(key, { id, severity, action }));
  return [
    t('cli.score.differs', { score: difference.score, stored: difference.judge, today: paiGow.judge }),
    ...difference.dropped.map((mark) => line('cli.score.dropped', mark)),
    ...difference.added.map((mark) => line('cli.score.added', mark)),
  ].join('\n');
}

function scorecard({ complete, marks }: RoundState, difference?: Difference): string {
  return [
    t(complete ? 'cli.score.complete' : 'cli.score.incomplete', { score: score(marks) }),
    ...(marks.length > 0 ? marks.map(describeMark) : [t('cli.score.noMarks')]),
    ...(difference ? [describeDifference(difference)] : []),
  ].join('\n\n');
}

export function addScore(program: Command): void {
  program
    .command('score')
    .description(t('cli.score.about'))
    .argument('<file>', t('cli.score.file'))
    .addOption(gameOption())
    .option('--json', t('cli.option.json'))
    .action(async (path: string, options: JsonOption) => {
      const file = readRound(await readJson(path), { game: paiGow, houseSchema, scenarioSchema, actionSchema });
      const state = replay(paiGow, file);
      const { complete, marks } = state;
      const differs = differenceOf(file, marks);
      await print(
        options.json ? JSON.stringify({ complete, score: score(marks), marks, differs }) : scorecard(state, differs),
      );
    });
}
