<!-- @component What a file has apart from its title and its steps. -->
<script lang="ts">
  import { asSeparate } from '#contract/lessons/editing/parts.ts';
  import { t } from '#contract/text.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import Fold from './fields/Fold.svelte';
  import List from './fields/List.svelte';
  import Words from './fields/Words.svelte';
  import { draftScope } from './scope.ts';

  const { editing } = draftScope();
  const { file, isAssignment } = $derived(editing.draft);

  function separate(): void {
    editing.change(asSeparate(editing.draft));
    messages.tell(t('editor.separate.done'));
  }
</script>

<Fold summary={t('editor.more')}>
  <Words path={['about']} label={t('editor.about')} isOptional />
  {#if !isAssignment}
    <List
      path={['remember']}
      items={file.remember}
      most={6}
      labelOf={(number) => t('editor.remember', { number })}
      addLabel={t('editor.remember.add')}
      fresh={() => ''}
    >
      {#snippet item({ path, label })}<Words {path} {label} isLabelHidden />{/snippet}
    </List>
  {/if}
  <p class="muted small">{t('editor.marksInText')}</p>
  <p class="muted small">{t('editor.separate.about')}</p>
  <div><button onclick={separate}>{t('editor.separate')}</button></div>
</Fold>
