import { expect, test } from '@playwright/test';
import { runInNode } from './in-node';

test('killing the school under load', () => expect(runInNode('school-kills')).toBe(0));
