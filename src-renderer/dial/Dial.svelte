<!-- @component The penalty and its strength: the same component, in the same place, in every lab. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { Snippet } from 'svelte';
  import type { Objective } from '#contract/calls/study.ts';
  import { PENALTY_NAMES, type Dial, type PenaltyKind } from '#contract/dial.ts';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import { provideCommands } from '#renderer/state/commands.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import Control from '#renderer/ui/Control.svelte';
  import { percent } from '#renderer/ui/format.ts';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import type { LambdaScale } from './lambda-scale.ts';
  import LambdaSlider from './LambdaSlider.svelte';
  import ObjectiveLine from './ObjectiveLine.svelte';
  import { Sweep } from './sweep.svelte.ts';

  interface Props {
    dial: Dial;
    scale: LambdaScale;
    objective: Objective | undefined;
    onchange: (dial: Dial) => void;
    lossName?: string;
    endLabel?: string;
    /** Another way to read and set the strength, such as C or a budget. */
    alternative?: Snippet;
  }

  let {
    dial,
    scale,
    objective,
    onchange,
    lossName = 'error',
    endLabel = 'flat',
    alternative,
  }: Props = $props();

  function setKind(kind: PenaltyKind): void {
    sweep.isPlaying = false;
    if (controls.shows('penalty')) onchange({ ...dial, kind });
  }

  function setLambda(lambda: number): void {
    if (controls.shows('lambda')) onchange({ ...dial, lambda });
  }

  const sweep = new Sweep({
    get lambda() {
      return dial.lambda;
    },
    get scale() {
      return scale;
    },
    setLambda,
  });

  provideCommands({
    useL1: () => setKind('l1'),
    useL2: () => setKind('l2'),
    useElasticNet: () => setKind('elastic'),
    weaker: () => setLambda(scale.step(dial.lambda, -2)),
    stronger: () => setLambda(scale.step(dial.lambda, 2)),
    noPenalty: () => setLambda(0),
    sweep: () => sweep.toggle(),
  });
</script>

<div class="row strength">
  <Control name="penalty">
    <RadioGroup label="Penalty" options={PENALTY_NAMES} value={dial.kind} onchange={setKind} />
  </Control>
  <Control name="lambda">
    <IconButton
      label={sweep.isPlaying ? 'Pause the sweep' : 'Sweep λ upwards'}
      icon={sweep.isPlaying ? Pause : Play}
      onclick={() => sweep.toggle()}
    />
    <LambdaSlider lambda={dial.lambda} {scale} {endLabel} onchange={setLambda} />
    <span class="row">
      <span class="symbol" title="Lambda: the price of large weights"><TermLink words="λ" /></span>
      <NumberField label="Lambda value" value={dial.lambda} min={0} onchange={setLambda} />
    </span>
    {@render alternative?.()}
  </Control>
</div>
<div class="row detail">
  <Control name="objective"><ObjectiveLine {objective} {lossName} /></Control>
  {#if dial.kind === 'elastic' && controls.shows('penalty')}
    <div class="mix small">
      <Slider
        label="L1 share"
        value={dial.mix}
        min={0.01}
        max={0.99}
        step={0.01}
        text={percent(dial.mix)}
        onchange={(mix) => onchange({ ...dial, mix })}
      />
    </div>
  {/if}
</div>

<style>
  .row {
    flex-wrap: wrap;
  }

  .strength {
    gap: 0.3rem 0.7rem;
  }

  .detail {
    gap: 0 1rem;
    min-height: 1.75rem;
  }

  .symbol {
    color: var(--accent);
    font-size: 1.4rem;
    font-weight: 650;
  }

  .mix {
    --value-width: 2.2rem;
    width: 12rem;
  }
</style>
