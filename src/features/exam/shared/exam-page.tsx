import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './exam.css';

interface ExamPageProps {
  readonly name: string;
  readonly eyebrow?: string;
  readonly title: string;
  /** The button before the title. */
  readonly corner?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of the exam's screens that have no table. */
export function ExamPage({ name, eyebrow, title, corner, children }: ExamPageProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [name]);
  return (
    <main class="sitting" data-exam={name}>
      <header>
        {corner}
        <div>
          {eyebrow && <p class="eyebrow">{eyebrow}</p>}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </div>
      </header>
      {children}
    </main>
  );
}

export function Figures({
  figures,
}: {
  figures: readonly (readonly [label: string, value: ComponentChildren])[];
}): VNode {
  return (
    <dl class="sitting-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ExamPanel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="sitting-panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
