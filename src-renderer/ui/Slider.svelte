<!-- @component A labelled slider with its value. One drag is one undo step. -->
<script lang="ts">
  import { exactFigure } from './format.ts';
  import { gesture } from './gesture.ts';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    /** The value as it should read. */
    text?: string;
    onchange: (value: number) => void;
  }

  let { label, value, min, max, step = 1, text = exactFigure(value), onchange }: Props = $props();

  const id = $props.id();
</script>

<div class="row">
  <label for={id}>{label}</label>
  <input
    {id}
    type="range"
    {min}
    {max}
    {step}
    {value}
    aria-valuetext={text}
    oninput={(event) => onchange(event.currentTarget.valueAsNumber)}
    {@attach gesture}
  />
  <span class="figure" aria-hidden="true">{text}</span>
</div>

<style>
  label {
    flex: none;
    width: var(--label-width, auto);
  }

  input {
    flex: 1 1 auto;
    width: 6.5rem;
    min-width: 3rem;
    height: calc(var(--compact-height) - 0.1rem);
    margin: 0;
    cursor: pointer;
    touch-action: pan-y;
  }

  span {
    flex: none;
    width: var(--value-width, 2.6rem);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
