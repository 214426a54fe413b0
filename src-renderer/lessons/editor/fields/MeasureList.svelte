<!-- @component The measures of a step's lab, in plain words and with their values. It goes in a menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Experiment } from '#contract/experiment.ts';
  import type { WrittenNumber } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import { takeFocus } from '#renderer/ui/focus.ts';
  import { searchKey } from '../../glossary/search-key.ts';
  import { stepScope } from '../scope.ts';
  import MeasureRow from './MeasureRow.svelte';
  import { describe, GROUPS, measuresOf, plainNumber, type GroupName } from './measures.ts';

  interface Props {
    /** The lab that their values are read from. */
    experiment: Experiment;
    /** A number that the step has already comes as it is. */
    onpick: (number: WrittenNumber, isNew: boolean) => void;
    children?: Snippet;
  }

  let { experiment, onpick, children }: Props = $props();

  const scope = stepScope();
  let search = $state('');

  const groups = $derived(
    [
      { title: t('editor.measure.ofStep'), numbers: Object.values(scope.step.numbers), isNew: false },
      ...(Object.keys(GROUPS) as GroupName[]).map((group) => ({
        title: t(`metric.group.${group}`),
        numbers: measuresOf(scope.start.lab, group).map(plainNumber),
        isNew: true,
      })),
    ]
      .map((group) => ({
        ...group,
        numbers: group.numbers.filter((number) => searchKey(describe(number)).includes(searchKey(search))),
      }))
      .filter(({ numbers }) => numbers.length > 0),
  );
</script>

<input
  type="text"
  aria-label={t('editor.measure.search')}
  placeholder={t('editor.measure.search')}
  autocomplete="off"
  bind:value={search}
  {@attach takeFocus}
/>
<div class="groups">
  {#each groups as { title, numbers, isNew } (title)}
    <div role="group" aria-label={title}>
      <p class="muted small">{title}</p>
      {#each numbers as number, index (isNew ? number.measure : index)}
        <MeasureRow label={describe(number)} {number} {experiment} onpick={() => onpick(number, isNew)} />
      {/each}
    </div>
  {:else}
    <p class="muted">{t('editor.measure.none')}</p>
  {/each}
  {@render children?.()}
</div>

<style>
  .groups {
    display: grid;
    gap: 0.5rem;
    margin-inline: -0.45rem;
  }

  [role='group'] {
    display: grid;
  }

  [role='group']:not(:has(:global(button))) {
    display: none;
  }

  p {
    padding-inline: 0.45rem;
    font-weight: 600;
  }
</style>
