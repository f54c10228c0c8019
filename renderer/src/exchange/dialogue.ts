import type { Answers, ImportPreview } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import type { App } from '../app';
import { Cell } from '../replica/signal';

export interface PreviewStep {
  kind: 'preview';
  preview: ImportPreview;
  /** The show changed after an earlier preview. */
  again: boolean;
  /** The file is being read again, for `answers` that the preview doesn't have yet. */
  busy: boolean;
  answers: Answers;
  answer(id: string, value: string): void;
  accept(): void;
  /** Adds the file as media. */
  instead?(): void;
}

/** A format in the list of exports. */
export interface Offered {
  title: string;
  extension: string;
  choose(): void;
}

/** What the import and export sheet shows. Its texts are in the user's language, but for `failed` and notes. */
export type Step = { title: string } & (
  | { kind: 'formats'; formats: Offered[] }
  /** `done` is from 0 to 1, if that is known. */
  | { kind: 'working'; text: string; done?: number }
  | { kind: 'other'; content: ReactNode }
  | PreviewStep
  | { kind: 'written'; path: string; more: readonly string[]; notes: readonly string[] }
  | { kind: 'failed'; text: string; instead?(): void }
);

export const step = new Cell<Step | null>(null);

/** One use of the sheet. However the sheet is closed, its work is cancelled. */
export interface Dialogue {
  signal: AbortSignal;
  closed: Promise<void>;
  show(next: Step): void;
  close(): void;
}

export function openDialogue({ workspace: { sheet } }: App, first: Step): Dialogue {
  sheet.set(null);
  step.set(first);
  sheet.set('exchange');
  const controller = new AbortController();
  const { signal } = controller;
  const closed = new Promise<void>((resolve) => {
    const unsubscribe = sheet.subscribe(() => {
      unsubscribe();
      controller.abort();
      resolve();
    });
  });
  return {
    signal,
    closed,
    show: (next) => void (signal.aborted || step.set(next)),
    close: () => void (signal.aborted || sheet.set(null)),
  };
}

export const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;
