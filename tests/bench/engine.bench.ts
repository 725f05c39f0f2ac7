import { expect, test } from '@playwright/test';
import { runInNode } from './in-node';

test('the engine', () => expect(runInNode('engine')).toBe(0));
