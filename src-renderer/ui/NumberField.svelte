<script lang="ts">
  import { t } from '#contract/text.ts';
  import { exactFigure, shortFigure } from './format.ts';
  import { parseNumber } from './parse-number.ts';
  import TextField from './TextField.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max?: number;
    isWhole?: boolean;
    /** The value as it should read; by default, with all the digits that were typed. */
    text?: string;
    onchange: (value: number) => void;
    width?: string;
  }

  let { label, value, min, max = Infinity, isWhole = false, text, onchange, width }: Props = $props();

  function commit(typed: string): string | undefined {
    const parsed = parseNumber(typed);
    if ('problem' in parsed) return parsed.problem;
    if (parsed.value < min || parsed.value > max || (isWhole && !Number.isInteger(parsed.value))) {
      const limits = { min: exactFigure(min), max: exactFigure(max) };
      if (max === Infinity) return t(isWhole ? 'number.wholeAtLeast' : 'number.atLeast', limits);
      return t(isWhole ? 'number.wholeBetween' : 'number.between', limits);
    }
    onchange(parsed.value);
  }
</script>

<TextField
  {label}
  {width}
  text={text ?? (isWhole ? String(value) : shortFigure(value, 15))}
  oncommit={commit}
/>
