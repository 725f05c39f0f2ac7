import { deflateSync } from 'fflate';
import type { HouseRules, NamedHouse } from '../engine/house';
import { InputError } from '../engine/input-error';
import { readHouse } from './house-file';
import { inflateLink } from './inflate-link';
import { parseJson } from './json';
import { joinParts, MAX_PACKED_LENGTH, splitParts } from './packed-parts';

const MAX_UNPACKED_BYTES = 128 * 1024;

/** Wraps a value that replaces its base whole, because it lacks some of the base's fields. Only version 2 has it. */
const WHOLE = '=';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function changesFrom(base: unknown, value: unknown): unknown {
  if (!isRecord(base) || !isRecord(value)) return value;
  if (Object.keys(base).some((key) => !(key in value))) return { [WHOLE]: value };
  const changed = Object.entries(value).filter(([key, inner]) => JSON.stringify(inner) !== JSON.stringify(base[key]));
  return Object.fromEntries(changed.map(([key, inner]) => [key, changesFrom(base[key], inner)]));
}

function withChanges(base: unknown, changes: unknown): unknown {
  if (!isRecord(base) || !isRecord(changes)) return changes;
  if (WHOLE in changes) return changes[WHOLE];
  return {
    ...base,
    ...Object.fromEntries(Object.entries(changes).map(([key, inner]) => [key, withChanges(base[key], inner)])),
  };
}

/** FNV-1a. Without a checksum, one wrong character in a link could unpack as a house with different rules. */
function checksumOf(name: string, json: Uint8Array): string {
  const bytes = [...new TextEncoder().encode(name), ...json];
  return (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0).toString(36);
}

/** A house as a short string that is safe in any part of a URL. Throws an InputError if it is too large. */
export function packHouse<H extends NamedHouse>(house: H, rules: HouseRules<H>): string {
  const { game, base } = rules;
  const { name } = house;
  const json = new TextEncoder().encode(JSON.stringify(changesFrom(base, { ...house, name: base.name })));
  const packed = joinParts({
    version: rules.versionOf(house),
    game,
    name,
    data: deflateSync(json, { level: 9 }),
    checksum: checksumOf(name, json),
  });
  if (packed.length > MAX_PACKED_LENGTH || json.length > MAX_UNPACKED_BYTES)
    throw new InputError('hugeHouse', { most: MAX_PACKED_LENGTH });
  return packed;
}

/** The same packed house under another name. Throws an InputError if it is broken. */
export function renamePacked(packed: string, name: string): string {
  const parts = splitParts(packed);
  return joinParts({ ...parts, name, checksum: checksumOf(name, inflateLink(parts.data, MAX_UNPACKED_BYTES)) });
}

/** Throws an InputError unless this is a complete and valid house for this game. */
export function unpackHouse<H extends NamedHouse>(packed: string, rules: HouseRules<H>): H {
  const { game, name, data, checksum } = splitParts(packed);
  if (game !== rules.game) throw new InputError('wrongGame', { case: 'house', found: game, game: rules.game });
  const json = inflateLink(data, MAX_UNPACKED_BYTES);
  if (checksumOf(name, json) !== checksum) throw new InputError('brokenLink');
  return readHouse(withChanges({ ...rules.base, name }, parseJson(json)), rules);
}
