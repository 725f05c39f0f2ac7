// Built as a script of its own, which `gate.js` loads only where something is missing.
import './es2023';
import { GunzipStream, GzipStream } from './gzip-streams';

if (!('CompressionStream' in self))
  Object.assign(self, { CompressionStream: GzipStream, DecompressionStream: GunzipStream });
