<!-- @component Trying a draft, saving it and handing it out. -->
<script lang="ts">
  import { safeFileName } from '#contract/files.ts';
  import { nameKey } from '#contract/lessons/names.ts';
  import { LONGEST_NAME } from '#contract/saved/work.ts';
  import { t } from '#contract/text.ts';
  import { exportFile } from '#renderer/files/export.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import { closingMenu } from '#renderer/ui/closing-menu.ts';
  import { takeFocus } from '#renderer/ui/focus.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import { openDesk } from '../assignments/desk.svelte.ts';
  import { player } from '../player.svelte.ts';
  import { draftScope } from './scope.ts';

  let { isFinished }: { isFinished: () => Promise<boolean> } = $props();

  const { editing } = draftScope();
  const { isAssignment, file } = $derived(editing.draft);

  const ifFinished = (action: () => void) => async (): Promise<void> => {
    if (await isFinished()) action();
    else messages.tell(t('editor.unfinished'));
  };

  const tryOut = ifFinished(() => player.tryOut(editing.draft.text, editing.learner, editing.selected));

  async function save(): Promise<void> {
    const title = safeFileName(file.title).trim() || t('editor.untitled');
    if (!(await isFinished())) messages.tell(t('editor.save.unfinished'));
    const name = isAssignment ? t('editor.save.master', { title }) : title;
    await exportFile(`${name}.yaml`, editing.draft.text);
  }
</script>

{#if isAssignment}
  <Menu label={t('editor.try')} width={18}>
    <form class="stack">
      <label class="stack">
        {t('editor.try.name')}
        <input
          type="text"
          maxlength={LONGEST_NAME}
          autocomplete="off"
          bind:value={editing.learner}
          {@attach takeFocus}
        />
      </label>
      <button
        class="primary"
        disabled={nameKey(editing.learner) === ''}
        onclick={(event) => (event.preventDefault(), closingMenu(tryOut)(event))}
      >
        {t('editor.try.start')}
      </button>
    </form>
  </Menu>
{:else}
  <button onclick={tryOut}>{t('editor.try')}</button>
{/if}
<button class={['save', { primary: !isAssignment }]} onclick={save}>{t('editor.save')}</button>
{#if isAssignment}
  <button class="primary" onclick={ifFinished(() => openDesk(editing.draft.text))}>
    {t('editor.handOut')}
  </button>
{/if}

<style>
  .save {
    margin-left: auto;
  }

  label {
    gap: 0.2rem;
  }
</style>
