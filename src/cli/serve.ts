import type { Command } from 'commander';
import { createServer } from 'node:http';
import { renderANSI } from 'uqr';
import { InputError } from '../engine/input-error';
import { t } from '../i18n';
import { addAddressOptions, appFolder, hostOf, LOOPBACK, networkAddresses, type AddressOptions } from './address';
import { print } from './output';
import { listen, serveFiles } from './static-server';

function networkLines(port: number): string[] {
  const urls = networkAddresses().map((address) => `http://${address}:${port}/`);
  if (urls.length === 0) return [t('cli.serve.noNetwork')];
  // The colours are set explicitly, so that the QR code scans on both light and dark terminals.
  return urls.flatMap((url) => ['', t('cli.serve.network', { url }), renderANSI(url, { border: 2 })]);
}

export function addServe(program: Command): void {
  addAddressOptions(program.command('serve', { isDefault: true }).description(t('cli.serve.about')))
    .allowExcessArguments()
    .action(async (options: AddressOptions, command: Command) => {
      // As the default command, this is where a misspelt one ends up.
      const [name] = command.args;
      if (name !== undefined) {
        throw new InputError('unknownCommand', { name, names: program.commands.map((known) => known.name()) });
      }

      const port = await listen(createServer(serveFiles(appFolder())), hostOf(options), options.port);
      const local = t('cli.serve.local', { url: `http://${LOOPBACK}:${port}/` });
      await print([local, ...(options.lan ? networkLines(port) : []), t('cli.serve.stop')].join('\n'));
    });
}
