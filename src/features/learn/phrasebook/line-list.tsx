import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { TableText } from '../../../play/table/table-text';
import type { Line } from './lines';
import { PlayButtons, type Voice } from './voice';

export function Caption({ line }: { line: Line }): VNode {
  return (
    <p class="phrase-caption" data-caption>
      <TableText words={line} language={line.language} />
    </p>
  );
}

export function LineList({ lines, voice }: { lines: readonly Line[]; voice: Voice }): VNode {
  return (
    <ul class="learn-grid">
      {lines.map((line) => (
        <li key={line.id} class="learn-panel phrase" data-phrase={line.id}>
          <div>
            <p class="eyebrow">{line.moment}</p>
            <Caption line={line} />
            <p class="small-print">{line.when}</p>
            {line.response && <p class="phrase-response">{t('phrasebook.response', { response: line.response })}</p>}
          </div>
          <div class="buttons">
            <PlayButtons voice={voice} line={line} named />
          </div>
        </li>
      ))}
    </ul>
  );
}
