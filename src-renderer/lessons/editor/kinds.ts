import Hash from '@lucide/svelte/icons/hash';
import ListChecks from '@lucide/svelte/icons/list-checks';
import PenLine from '@lucide/svelte/icons/pen-line';
import Target from '@lucide/svelte/icons/target';
import type { Component } from 'svelte';
import type { AnswerKind } from '#contract/lessons/lesson.ts';

export const KIND_ICONS: Record<AnswerKind, Component> = {
  choice: ListChecks,
  number: Hash,
  state: Target,
  sentences: PenLine,
};

export const KIND_NOTES = {
  choice: 'editor.kind.choice.about',
  number: 'editor.kind.number.about',
  state: 'editor.kind.state.about',
  sentences: 'editor.kind.sentences.about',
} as const;

/** Nobody would mark the sentences of a lesson. */
export const kindsFor = (isAssignment: boolean): AnswerKind[] =>
  (Object.keys(KIND_ICONS) as AnswerKind[]).filter((kind) => isAssignment || kind !== 'sentences');
