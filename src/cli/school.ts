import type { Command } from 'commander';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { InputError } from '../engine/input-error';
import { t } from '../i18n';
import { resetPassword, startSetUp } from '../server/access';
import type { School } from '../server/core/school';
import { schoolListener } from '../server/listen';
import { keepTime } from '../server/room/timekeeper';
import { addAddressOptions, appFolder, hostOf, LOOPBACK, networkAddresses, type AddressOptions } from './address';
import { print, printError } from './output';
import { serveSchoolApp } from './school-app';
import { addSchoolData } from './school-data';
import { checkSchoolExists, DEFAULT_FOLDER, openSchoolFor, withSchool } from './school-options';
import { listen } from './static-server';
import './words/en/school';

interface ServerOptions extends AddressOptions {
  readonly cert?: string;
  readonly key?: string;
  readonly origin?: string;
}

/** Longer than a proxy keeps a connection, so that it never sends a request down one that is closing. */
const KEEP_ALIVE_MS = 75_000;
const STOP_WITHIN_MS = 3000;

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new InputError('badOrigin', { text });
  return url.origin;
}

function readPem(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError('unreadable', { case: code, path, reason: message });
  }
}

function serverFor({ cert, key }: ServerOptions): Server {
  if (cert === undefined && key === undefined) return createServer();
  if (cert === undefined || key === undefined) throw new InputError('certWithoutKey');
  const files = { cert: readPem(cert), key: readPem(key) };
  try {
    return createSecureServer(files);
  } catch (error) {
    throw new InputError('badCertificate', { reason: (error as Error).message });
  }
}

function localOrigin({ cert, port }: ServerOptions): string {
  return `${cert ? 'https' : 'http'}://${LOOPBACK}:${port}`;
}

function reportError(error: unknown): void {
  printError(error instanceof Error ? error.message : String(error));
}

async function greeting(school: School, options: ServerOptions): Promise<string> {
  const [local, addresses, token] = [localOrigin(options), school.addresses(), await startSetUp(school)];
  return [
    t('cli.school.local', { url: `${local}/#/school` }),
    t('cli.school.records', { case: school.kind, folder: school.folder }),
    ...addresses.map((url) => t('cli.school.tablets', { url })),
    ...(addresses.length > 0 ? [] : [t(options.lan ? 'cli.serve.noNetwork' : 'cli.school.onlyHere')]),
    ...(addresses[0]?.startsWith('http:') ? [t('cli.school.plain')] : []),
    ...(token ? [t('cli.school.setUp', { url: `${school.origin ?? local}/#/school/setup/${token}` })] : []),
    t('cli.serve.stop'),
  ].join('\n');
}

async function runSchool(options: ServerOptions, command: Command): Promise<void> {
  const [name] = command.args;
  if (name !== undefined)
    throw new InputError('unknownCommand', { name, names: command.commands.map((known) => known.name()) });

  const { origin, lan, cert } = options;
  const app = serveSchoolApp(appFolder());
  const server = serverFor(options);
  const scheme = cert ? 'https' : 'http';
  let { port } = options;
  // A laptop may change its network while the school runs.
  const addresses = (): string[] =>
    origin ? [origin] : lan ? networkAddresses().map((address) => `${scheme}://${address}:${port}`) : [];
  const school = await openSchoolFor(command, { origin, addresses });
  server.on('request', schoolListener(school, app, reportError)).keepAliveTimeout = KEEP_ALIVE_MS;
  try {
    port = await listen(server, hostOf(options), port);
  } catch (error) {
    await school.close();
    throw error;
  }

  const stopKeepingTime = keepTime(school, reportError);
  const stop = async (): Promise<void> => {
    setTimeout(() => server.closeAllConnections(), STOP_WITHIN_MS);
    await Promise.all([once(server.close(), 'close'), stopKeepingTime()]);
    await school.close();
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop().finally(() => process.exit()));
  await print(await greeting(school, { ...options, port }));
}

async function printResetLink(name: string, _options: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<ServerOptions>();
  checkSchoolExists(command);
  const token = await withSchool(command, (school) => resetPassword(school, name));
  await print(t('cli.school.reset.done', { url: `${options.origin ?? localOrigin(options)}/#/school/reset/${token}` }));
}

export function addSchool(program: Command): void {
  const school = addAddressOptions(program.command('school').description(t('cli.school.about')))
    .option('--data <folder>', t('cli.school.data', { folder: DEFAULT_FOLDER }))
    .option('--cert <file>', t('cli.school.cert'))
    .option('--key <file>', t('cli.school.key'))
    .option('--origin <url>', t('cli.school.origin'), parseOrigin)
    .addHelpText('after', t('cli.school.postgres'))
    .configureHelp({ showGlobalOptions: true });
  addSchoolData(school);
  school
    .command('reset-password')
    .description(t('cli.school.reset.about'))
    .argument('<name>', t('cli.school.reset.name'))
    .action(printResetLink);
  school.allowExcessArguments().action(runSchool);
}
