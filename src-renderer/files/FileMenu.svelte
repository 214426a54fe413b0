<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import type { Component } from 'svelte';
  import { COMMANDS, type Command, type CommandSpec } from '#contract/commands.ts';
  import { LONGEST_NAME } from '#contract/saved/work.ts';
  import { t } from '#contract/text.ts';
  import { runCommand } from '#renderer/state/commands.ts';
  import { host } from '#renderer/state/host.ts';
  import { shortcutText } from '#renderer/ui/key-names.ts';
  import { closingMenu } from '#renderer/ui/closing-menu.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import { autosave } from './autosave.svelte.ts';
  import { currentFile } from './current-file.svelte.ts';
  import { describeStatus } from './last-save.ts';
  import { work } from './work.svelte.ts';

  /** For one who cannot read the language on screen. */
  const ICONS: Partial<Record<Command, Component>> = { language: Languages };
  const { name } = $derived(currentFile.lastSave);
</script>

{#snippet item(label: string, aside: string | undefined, action: () => void, Icon?: Component)}
  <button class="quiet" aria-label={label} title={aside} onclick={closingMenu(action)}>
    <span>{label}</span><span class="aside muted small">{aside}</span>{#if Icon}<Icon />{/if}
  </button>
{/snippet}

{#snippet commands(names: Command[])}
  <div class="items">
    {#each names as command (command)}
      {const { shortcut }: CommandSpec = $derived(COMMANDS[command])}
      {@render item(
        t(`command.${command}`),
        shortcut && shortcutText(shortcut),
        () => runCommand(command),
        ICONS[command],
      )}
    {/each}
  </div>
{/snippet}

<Menu label={t('files.menu')}>
  <label class="row">
    {t('files.learner')}
    <input
      type="text"
      placeholder={t('files.learner.hint')}
      autocomplete="off"
      spellcheck="false"
      maxlength={LONGEST_NAME}
      bind:value={() => work.parts.learner, (learner) => work.amend({ learner })}
    />
  </label>
  <p class={['small', autosave.problem ? 'problem' : 'muted']}>
    {#await currentFile.checkStatus() then status}{describeStatus(status, name)}{/await}
    {autosave.problem ?? t('autosave.on')}
  </p>
  {@render commands(['open', 'save', 'saveAs'])}
  {#await host.recentFiles() then files}
    {#if files.length > 0}
      <div class="items" role="group" aria-label={t('files.recent')}>
        <p class="muted small">{t('files.recent')}</p>
        {#each files as file (file.id)}
          {@render item(file.name, file.folder, () => currentFile.openKnown(file))}
        {/each}
      </div>
    {/if}
  {/await}
  {@render commands(['setupCode', 'present', 'language', 'newLearner'])}
</Menu>

<style>
  label {
    white-space: nowrap;
  }

  input {
    flex: 1;
    width: 0;
  }

  p {
    overflow-wrap: anywhere;
  }

  .problem {
    color: var(--bad);
  }

  .items {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin: 0 -0.5rem -0.35rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--grid);
  }

  .items > * {
    padding-inline: 0.5rem;
  }

  button {
    gap: 1rem;
    text-align: left;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .aside {
    flex: 1;
    font-weight: 400;
    text-align: right;
  }
</style>
