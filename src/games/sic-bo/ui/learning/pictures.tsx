import type { VNode } from 'preact';
import type { House } from '../../procedure/house';
import { BetsTable } from '../shared/bets-page';
import { Checker } from './checker';

export function LessonPicture({ lesson, house }: { lesson: string; house: House }): VNode | null {
  if (lesson === 'layout') return <Checker house={house} />;
  return lesson === 'payouts' ? <BetsTable house={house} /> : null;
}
