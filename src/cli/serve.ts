import type { Command } from 'commander';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { renderANSI } from 'uqr';
import { InputError } from '../engine/input-error';
import { t } from '../i18n';
import { print } from './output';
import { serveFolder } from './static-server';

// A browser stores records by origin, so the port must stay the same unless the user asks for another.
const DEFAULT_PORT = 4653;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InputError('badPort', { port: text });
  return Number(text);
}

function appFolder(): string {
  // The command is bundled into dist/cli, beside dist/app.
  return resolve(process.env.DRAGON_HEAD_APP ?? resolve(import.meta.dirname, '../app'));
}

function networkLines(port: number): string[] {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  if (urls.length === 0) return [t('cli.serve.noNetwork')];
  // The colours are set explicitly, so that the QR code scans on both light and dark terminals.
  return urls.flatMap((url) => ['', t('cli.serve.network', { url }), renderANSI(url, { border: 2 })]);
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description(t('cli.serve.about'))
    .option('--port <number>', t('cli.serve.port'), parsePort, DEFAULT_PORT)
    .option('--lan', t('cli.serve.lan'))
    .allowExcessArguments()
    .action(async (options: { port: number; lan?: true }, command: Command) => {
      // As the default command, this is where a misspelt one ends up.
      const [name] = command.args;
      if (name !== undefined) {
        throw new InputError('unknownCommand', { name, names: program.commands.map((known) => known.name()) });
      }

      const port = await serveFolder(appFolder(), options.lan ? EVERY_INTERFACE : LOOPBACK, options.port);
      const local = t('cli.serve.local', { url: `http://${LOOPBACK}:${port}/` });
      await print([local, ...(options.lan ? networkLines(port) : []), t('cli.serve.stop')].join('\n'));
    });
}
