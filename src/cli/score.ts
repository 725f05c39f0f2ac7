import type { Command } from 'commander';
import type { RoundState } from '../engine/game';
import type { GameDefinition } from '../engine/game-definition';
import { isShift } from '../engine/is-shift';
import { score, type Mark } from '../engine/mark';
import { replay } from '../engine/round';
import { compareMarks, gameOfRound, readRound, type RoundFile } from '../formats/round-file';
import { t } from '../i18n';
import { describeMark } from './describe-mark';
import { gameNamed } from './games';
import { readJson } from './input';
import { gameOption, type JsonOption } from './options';
import { oneLine, print } from './output';
import { isResult, scoreResult } from './score-result';
import { scoreShift } from './score-shift';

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

function describeDifference({ game }: GameDefinition, difference: Difference): string {
  const line = (key: 'cli.score.dropped' | 'cli.score.added', { id, severity, action }: Mark): string =>
    oneLine(t(key, { id, severity, action }));
  return [
    t('cli.score.differs', { score: difference.score, stored: difference.judge, today: game.rulesVersion }),
    ...difference.dropped.map((mark) => line('cli.score.dropped', mark)),
    ...difference.added.map((mark) => line('cli.score.added', mark)),
  ].join('\n');
}

function scorecard(game: GameDefinition, { complete, marks }: RoundState, difference?: Difference): string {
  return [
    t(complete ? 'cli.score.complete' : 'cli.score.incomplete', { score: score(marks) }),
    ...(marks.length > 0 ? marks.map((mark) => describeMark(game, mark, 'round')) : [t('cli.score.noMarks')]),
    ...(difference ? [describeDifference(game, difference)] : []),
  ].join('\n\n');
}

export function addScore(program: Command): void {
  program
    .command('score')
    .description(t('cli.score.about'))
    .argument('<file>', t('cli.score.file'))
    .addOption(gameOption())
    .option('--json', t('cli.option.json'))
    .action(async (path: string, options: JsonOption & { game?: string }) => {
      const json = await readJson(path);
      if (isResult(json)) return print(scoreResult(json, options));
      const chosen = gameNamed(options.game ?? gameOfRound(json));
      const file = readRound(json, chosen);
      if (isShift(file.scenario)) return print(scoreShift(chosen, file, options));
      const state = replay(chosen.game, file);
      const { complete, marks } = state;
      const differs = differenceOf(file, marks);
      await print(
        options.json
          ? JSON.stringify({ complete, score: score(marks), marks, differs })
          : scorecard(chosen, state, differs),
      );
    });
}
