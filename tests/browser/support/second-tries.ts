import type { Reporter, Suite } from '@playwright/test/reporter';

/** Ends a run by naming each test that passed only at its second try, with what went wrong at the first. */
export default class SecondTries implements Reporter {
  private suite: Suite | undefined;

  onBegin(_: unknown, suite: Suite): void {
    this.suite = suite;
  }

  // This comes after every other reporter has had its say.
  async onExit(): Promise<void> {
    const flaky = this.suite?.allTests().filter((test) => test.outcome() === 'flaky') ?? [];
    if (flaky.length === 0) return console.log('No test passed only at its second try.');
    console.log(`\n${'!'.repeat(80)}\nPASSED ONLY AT THE SECOND TRY: ${flaky.length}. Find the cause, and mend it.`);
    for (const test of flaky) {
      const [cause] = (test.results[0]?.error?.message ?? '').split('\n');
      console.log(`  ${test.titlePath().filter(Boolean).join(' › ')}\n    ${cause}`);
    }
    console.log('!'.repeat(80));
  }
}
