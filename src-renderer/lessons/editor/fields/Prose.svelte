<!-- @component A text of a step, which can quote its numbers. -->
<script lang="ts">
  import Hash from '@lucide/svelte/icons/hash';
  import { named } from '#contract/lessons/editing/parts.ts';
  import { mentionsIn } from '#contract/lessons/lesson.ts';
  import type { WrittenNumber } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import { plainText, withNumbers } from '../../wording.ts';
  import { draftScope, stepScope } from '../scope.ts';
  import MeasureList from './MeasureList.svelte';
  import Words, { type WordsProps } from './Words.svelte';

  /** `isAfterTask` if it quotes the lab as the learner leaves it. */
  let { isAfterTask = false, ...props }: WordsProps & { isAfterTask?: boolean } = $props();

  const { editing } = draftScope();
  const scope = stepScope();

  const preview = $derived.by(() => {
    const words = editing.draft.wordsAt(props.path);
    const names = mentionsIn(words).map(({ name }) => name);
    const values = (isAfterTask ? scope.worked?.after : scope.worked?.before) ?? {};
    const { runnable } = scope;
    const isKnown = runnable && names.length > 0 && names.every((name) => Object.hasOwn(values, name));
    return isKnown ? plainText(withNumbers(words, runnable, values)) : undefined;
  });

  function quote(number: WrittenNumber): string {
    const { name, edits } = named(editing.draft, scope.index, number);
    if (edits.length > 0) editing.set(...edits);
    return `{${name}}`;
  }
</script>

<div class="prose">
  <Words {...props}>
    {#snippet tool(insert)}
      <Menu label={t('editor.insert', { label: props.label })} icon={Hash} width={25}>
        <MeasureList
          experiment={(isAfterTask && scope.worked?.solved) || scope.start}
          onpick={(number) => insert(quote(number))}
        />
      </Menu>
    {/snippet}
  </Words>
  {#if preview}<p class="muted small">{t('editor.reads', { text: preview })}</p>{/if}
</div>

<style>
  .prose {
    flex: 1;
    min-width: 0;
  }

  .prose :global(.tool > button) {
    width: var(--compact-height);
    padding: 0;
    color: var(--muted);
  }

  p {
    margin-top: 0.15rem;
  }
</style>
