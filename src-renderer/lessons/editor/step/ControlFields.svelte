<!-- @component The controls that a step shows. -->
<script lang="ts">
  import type { ControlName } from '#contract/controls.ts';
  import { CONTROLS_OF_LAB } from '#contract/lessons/editing/from-lab.ts';
  import { BARRED_CONTROLS } from '#contract/lessons/needs.ts';
  import { t } from '#contract/text.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Faults from '../fields/Faults.svelte';
  import Fold from '../fields/Fold.svelte';
  import { draftScope, stepScope } from '../scope.ts';

  const { editing } = draftScope();
  const scope = stepScope();
  const { isAssignment } = $derived(editing.draft);
  const { controls, question } = $derived(scope.step);

  const offered = $derived.by(() => {
    const usual = CONTROLS_OF_LAB[scope.start.lab].filter(
      (name) => !isAssignment || !BARRED_CONTROLS.includes(name),
    );
    return [...usual, ...controls.filter((name) => !usual.includes(name))];
  });
  const names = $derived(controls.map((name) => t(`control.${name}`)));

  function show(name: ControlName, isOn: boolean): void {
    const others = controls.filter((other) => other !== name);
    editing.set([scope.at('controls'), isOn ? [...others, name] : others]);
  }
</script>

<div>
  <Fold summary={names.length > 0 ? t('editor.controls', { controls: names }) : t('editor.controls.none')}>
    <div class="controls small" role="group" aria-label={t('editor.controls.name')}>
      {#each offered as name (name)}
        <Checkbox
          label={t(`control.${name}`)}
          checked={controls.includes(name)}
          onchange={(isOn) => show(name, isOn)}
        />
      {/each}
    </div>
    {#if question && !isAssignment}
      <Checkbox
        label={t('editor.hidePanel')}
        checked={question.hidePanel}
        onchange={(isOn) => editing.set([scope.at('question', 'hidePanel'), isOn || undefined])}
      />
    {/if}
  </Fold>
  <Faults path={scope.at('controls')} />
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 0.5rem;
  }
</style>
