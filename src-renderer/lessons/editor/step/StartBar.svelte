<!-- @component Whether the lab on screen is where the step starts, and the two ways to make it so. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { t } from '#contract/text.ts';
  import Faults from '../fields/Faults.svelte';
  import { isOnScreen, showInLab, takeLab } from '../lab.ts';
  import { draftScope, stepScope } from '../scope.ts';

  const { editing } = draftScope();
  const scope = stepScope();
  const isSame = $derived(isOnScreen(scope.start));

  const useLab = (): Promise<boolean> => takeLab(editing, (draft, lab) => draft.withStart(scope.index, lab));
</script>

<!-- Its buttons stay, so that the fields below hold still while the lab is worked. -->
<div class={['bar', { isSame }]}>
  <p class="small">
    {#if isSame}<Check />{/if}{t(isSame ? 'editor.lab.same' : 'editor.lab.differs')}
  </p>
  <div class="row">
    <button disabled={isSame} onclick={useLab}>{t('editor.lab.use')}</button>
    <button disabled={isSame} onclick={() => showInLab(scope.start)}>{t('editor.lab.restore')}</button>
  </div>
  <Faults path={scope.at('setup')} />
</div>

<style>
  .bar {
    display: grid;
    gap: 0.3rem;
    padding: 0.4rem 0.5rem;
    border-radius: 0.5rem;
    background: var(--accent-wash);
  }

  .isSame {
    background: var(--sunken);
  }

  p {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }

  .row {
    flex-wrap: wrap;
    gap: 0.3rem;
  }
</style>
