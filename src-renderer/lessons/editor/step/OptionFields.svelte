<script lang="ts">
  import { newOption, withRightOption } from '#contract/lessons/editing/parts.ts';
  import type { Option } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Condition from '../fields/Condition.svelte';
  import Faults from '../fields/Faults.svelte';
  import List from '../fields/List.svelte';
  import Prose from '../fields/Prose.svelte';
  import { draftScope, stepScope } from '../scope.ts';

  let { options }: { options: Option[] } = $props();

  const name = $props.id();
  const { editing } = draftScope();
  const scope = stepScope();
  const { isAssignment } = $derived(editing.draft);
</script>

<p class="small">{t('editor.options')}</p>
<List
  path={scope.at('question', 'options')}
  items={options}
  fewest={2}
  most={6}
  labelOf={(number) => t('editor.option', { number })}
  addLabel={t('editor.option.add')}
  fresh={newOption}
  isNeeded={({ right }) => right}
>
  {#snippet item({ value: { right, rightWhen, feedback }, path, label, index })}
    <div class="option">
      <label>
        <input
          type="radio"
          {name}
          aria-label={t('editor.option.isRight', { number: index + 1 })}
          checked={right}
          onchange={() => editing.change(withRightOption(editing.draft, scope.index, index))}
        />
      </label>
      <Prose path={[...path, 'text']} {label} isLabelHidden />
    </div>
    <div class="details small">
      {#if !right || feedback !== undefined}
        <Prose
          path={[...path, 'feedback']}
          label={t('editor.option.feedback')}
          isOptional={isAssignment || right}
          isLabelHidden
        />
      {/if}
      {#if rightWhen || (isAssignment && !right)}
        <Checkbox
          label={t(rightWhen ? 'editor.option.when' : 'editor.option.depends')}
          checked={rightWhen !== undefined}
          onchange={(isOn) =>
            editing.set([[...path, 'rightWhen'], isOn ? { number: 'zeros', atLeast: 1 } : undefined])}
        />
      {/if}
      {#if rightWhen}<Condition path={[...path, 'rightWhen']} condition={rightWhen} />{/if}
      <Faults {path} />
    </div>
  {/snippet}
</List>

<style>
  p {
    margin-bottom: -0.4rem;
    font-weight: 600;
  }

  .option {
    display: flex;
    align-items: start;
  }

  label {
    display: flex;
    align-items: center;
    width: 1.75rem;
    height: var(--compact-height);
    cursor: pointer;
  }

  input {
    width: 1.1rem;
    height: 1.1rem;
    margin: 0;
    accent-color: var(--good);
  }

  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    margin-left: 1.75rem;
  }
</style>
