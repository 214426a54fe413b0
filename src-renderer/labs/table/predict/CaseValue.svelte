<!-- @component One of a new case's values: a list for categories, and a field for a number or a date. -->
<script lang="ts">
  import type { CaseField } from '#contract/calls/predict.ts';
  import type { CaseEdit } from '#contract/table.ts';
  import { t } from '#contract/text.ts';
  import Select from '#renderer/ui/Select.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { optionsByPlace } from '../story.ts';
  import { readTyped, textOf } from './case-text.ts';

  interface Props {
    field: CaseField;
    value: CaseEdit['value'];
    onchange: (value: CaseEdit['value']) => void;
  }

  let { field, value, onchange }: Props = $props();

  const { name, levels } = $derived(field);
  const label = $derived(t('predict.valueOf', { name }));

  function commit(typed: string): string | undefined {
    const read = readTyped(field, typed);
    if ('problem' in read) return read.problem;
    onchange(read.value);
  }
</script>

{#if levels}
  {const choices = $derived([...levels.map(({ id }) => id), null])}
  <Select
    {label}
    isLabelHidden
    options={optionsByPlace([
      ...levels.map((level) => level.name || t('predict.blank')),
      t('predict.missing'),
    ])}
    value={String(
      typeof value === 'string' && choices.includes(value) ? choices.indexOf(value) : levels.length,
    )}
    onchange={(place) => onchange(choices[Number(place)])}
  />
{:else}
  <TextField {label} text={textOf(field, value)} oncommit={commit} width="100%" />
{/if}
