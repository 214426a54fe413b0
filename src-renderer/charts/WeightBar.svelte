<script lang="ts">
  interface Props {
    name: string;
    description: string;
    weight: number;
    /** The bar's height as a share of the scale, which a drag can push past 1. */
    share: number;
    isIntercept: boolean;
    onattend: (isAttended: boolean) => void;
  }

  let { name, description, weight, share, isIntercept, onattend }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (focus shows the exact value) -->
<div
  class={['slot', { intercept: isIntercept, zero: weight === 0 }]}
  role="img"
  tabindex="0"
  aria-label={description}
  onpointerenter={() => onattend(true)}
  onpointerleave={() => onattend(false)}
  onfocus={() => onattend(true)}
  onblur={() => onattend(false)}
>
  {#if weight === 0}
    <span class="ring"></span>
  {:else}
    <span class={['bar', { negative: weight < 0 }]} style:height="{100 * Math.min(1, share)}%">
      <span class="sign">{weight < 0 ? '−' : '+'}{share > 1 ? '↑' : ''}</span>
    </span>
  {/if}
  <span class="name">
    {name}{#if isIntercept}<small>unpenalised</small>{/if}
  </span>
</div>

<style>
  .slot {
    position: relative;
    flex: 1 1 0;
    outline-offset: 0;
  }

  .intercept {
    flex: 0 0 4.5rem;
    margin-right: 0.3rem;
    border-right: 1px dashed var(--muted);
  }

  .slot > span {
    position: absolute;
    left: 50%;
    translate: -50%;
  }

  .bar {
    bottom: 0;
    width: min(72%, 1.7rem);
    min-height: 2px;
    border-radius: 0.2rem 0.2rem 0 0;
    background: var(--positive-fill);
    color: var(--positive);
  }

  .negative {
    background: var(--negative-fill);
    color: var(--negative);
  }

  .sign {
    position: absolute;
    inset: auto 0 100%;
    font-weight: 700;
    line-height: 0.95rem;
    text-align: center;
  }

  .ring {
    bottom: -0.42rem;
    width: 0.95rem;
    height: 0.95rem;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--surface);
  }

  .name {
    top: calc(100% + 0.6rem);
    font-size: 0.9rem;
    line-height: 0.95rem;
    text-align: center;
    white-space: nowrap;
  }

  .zero .name {
    color: var(--muted);
  }

  .intercept .name {
    top: calc(100% + 0.15rem);
    font-size: 0.82rem;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: 0.72rem;
  }
</style>
