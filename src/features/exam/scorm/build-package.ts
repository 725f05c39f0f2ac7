import { strToU8, zipSync } from 'fflate';
import type { Exam } from '../../../certify/exam/exam';
import { InputError } from '../../../engine/input-error';
import { LAUNCH_PAGE, launchPage, manifest, type PackageFiles } from './package-templates';
import '../words/en/exam';
import '../words/en/errors';

/** The build writes this list. It is a script, so that it is cached for offline use with the other scripts. */
const LIST = 'package-files.js';

function addressOf(file: string): string {
  return new URL(file, document.baseURI).href;
}

async function fetchFile(file: string): Promise<[string, Uint8Array]> {
  const response = await fetch(addressOf(file));
  // Some hosts answer a request for a missing file with the app's own page.
  if (!response.ok || response.headers.get('Content-Type')?.includes('html')) throw new Error(`${file} is missing.`);
  return [file, new Uint8Array(await response.arrayBuffer())];
}

async function fetchApp(): Promise<{ list: PackageFiles; files: Record<string, Uint8Array> }> {
  try {
    const { default: list } = (await import(/* @vite-ignore */ addressOf(LIST))) as { default: PackageFiles };
    return { list, files: Object.fromEntries(await Promise.all(list.files.map(fetchFile))) };
  } catch {
    throw new InputError('noPackage');
  }
}

/** An exam as a SCORM 1.2 zip, made from this app's own files. Throws an InputError if they cannot be read. */
export async function buildScormPackage(exam: Exam): Promise<Blob> {
  const { list, files } = await fetchApp();
  const content = { [LAUNCH_PAGE]: strToU8(launchPage(exam, list)), ...files };
  const zip = zipSync({ 'imsmanifest.xml': strToU8(manifest(exam, Object.keys(content))), ...content });
  return new Blob([zip], { type: 'application/zip' });
}
