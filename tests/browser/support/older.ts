import type { BrowserContext } from '@playwright/test';
import { APIS, type Api } from '../../ui/older-browsers/support-data';

/** The tests' own helpers use it. */
const KEPT = 'checkVisibility';

/** What either of the oldest browsers is without. */
export const NEWER: readonly Api[] = APIS.filter(({ name, lacking }) => lacking.length > 0 && name !== KEPT);

/** Runs in a page or a worker. Gives those that are there, after deleting them if it is asked to. */
export function survey({ apis, remove }: { apis: readonly Api[]; remove: boolean }): Api[] {
  const scope = globalThis as unknown as Record<string, { prototype?: object } | undefined>;
  const typedArray = Object.getPrototypeOf(Uint8Array);
  const holders = apis.map(({ owner, isStatic }) => {
    const type = owner === 'TypedArray' ? typedArray : owner ? (scope[owner] ?? Intl[owner]) : globalThis;
    return !owner || isStatic ? type : type?.prototype;
  });
  if (remove) apis.forEach(({ name }, at) => holders[at] && Reflect.deleteProperty(holders[at], name));
  return apis.filter(({ name }, at) => holders[at] && name in holders[at]);
}

/** Takes from every page and worker each class and method that MDN says one of the oldest browsers is without. */
export async function makeOlder(context: BrowserContext, apis: readonly Api[] = NEWER): Promise<void> {
  const script = `(${survey})(${JSON.stringify({ apis, remove: true })});`;
  await context.addInitScript(script);
  await context.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}
