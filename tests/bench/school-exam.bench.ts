import { expect, test } from '@playwright/test';
import { runInNode } from './in-node';

test('500 tablets in one exam', () => expect(runInNode('school-exam')).toBe(0));
