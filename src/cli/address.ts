import type { Command } from 'commander';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { InputError } from '../engine/input-error';
import { t } from '../i18n';

export interface AddressOptions {
  readonly port: number;
  readonly lan?: true;
}

// A browser stores records by origin, so the port must stay the same unless the user asks for another.
const DEFAULT_PORT = 4653;
export const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';
/** The adapters of containers, virtual machines and VPNs, which a tablet in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|utun|tun|tap|wg|tailscale|bridge)|VirtualBox|VMware/i;

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InputError('badPort', { port: text });
  return Number(text);
}

export function addAddressOptions(command: Command): Command {
  return command
    .option('--port <number>', t('cli.serve.port'), parsePort, DEFAULT_PORT)
    .option('--lan', t('cli.serve.lan'));
}

export function hostOf({ lan }: AddressOptions): string {
  return lan ? EVERY_INTERFACE : LOOPBACK;
}

export function appFolder(): string {
  // The command is bundled into dist/cli, beside dist/app.
  return resolve(process.env.DRAGON_HEAD_APP ?? resolve(import.meta.dirname, '../app'));
}

/** This computer's addresses on its networks, the likeliest first. */
export function networkAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
