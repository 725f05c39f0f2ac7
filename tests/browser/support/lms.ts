import type { BrowserContext, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { RUNTIME_SETTINGS, Server, type Tracks } from '../../features/exam/scorm/server';
import { QUICK } from './candidate';

const RUNTIME = resolve(import.meta.dirname, '../../../node_modules/scorm-again/dist/scorm12.min.js');
const TYPES: Readonly<Record<string, string>> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The files of a package, served with scorm-again as the system around them. */
export class LmsHost {
  /** Files that the package asked for and does not hold. */
  readonly missing: string[] = [];

  constructor(
    private readonly files: Readonly<Record<string, Uint8Array>>,
    readonly server = new Server(),
    private readonly passMark = 60,
  ) {}

  async serve(context: BrowserContext, given?: Tracks): Promise<void> {
    const { values, commit } = this.server.launch(this.passMark, given);
    await context.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/lms/runtime.js')
        return route.fulfill({ contentType: TYPES['.js']!, body: readFileSync(RUNTIME) });
      if (pathname === '/lms/') return route.fulfill({ contentType: 'text/html; charset=utf-8', body: player(values) });
      if (pathname === '/lms/commit') {
        const { all, finishing } = route.request().postDataJSON() as { all: Tracks; finishing: boolean };
        const result = commit(all, finishing);
        return route.fulfill({ json: { result, errorCode: result ? 0 : 101 } });
      }
      const file = this.files[pathname.replace('/lms/content/', '')];
      if (!file && pathname !== '/favicon.ico') this.missing.push(pathname);
      if (!file) return route.fulfill({ status: 404 });
      return route.fulfill({
        contentType: TYPES[extname(pathname)] ?? 'application/octet-stream',
        body: Buffer.from(file),
      });
    });
  }

  /** Opens the system's page, and from it the package in a window of its own. */
  async launch(context: BrowserContext, given?: Tracks): Promise<Page> {
    await this.serve(context, given);
    const system = await context.newPage();
    await system.goto('/lms/');
    const [page] = await Promise.all([system.waitForEvent('popup'), system.locator('a').tap()]);
    return page;
  }
}

function player(values: Tracks): string {
  const content = `content/index.html${QUICK}`;
  return `<!doctype html>
<script src="runtime.js"></script>
<script>
  window.API = new Scorm12API({
    ...${JSON.stringify(RUNTIME_SETTINGS)},
    requestHandler: (all, { isTerminateCommit }) => ({ all, finishing: isTerminateCommit }),
  });
  API.loadFromFlattenedJSON(${JSON.stringify(values)});
  if (location.search) document.write('<iframe src="${content}" width="1100" height="760"></iframe>');
</script>
<a href="${content}" target="_blank" rel="opener">Launch</a>`;
}
