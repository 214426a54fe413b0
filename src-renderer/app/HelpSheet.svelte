<script lang="ts">
  import { t } from '#contract/text.ts';
  import { language } from '#renderer/language/language.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { keyNames } from '#renderer/ui/key-names.ts';
  import { SHORTCUTS } from './shortcuts.ts';

  let { onclose }: { onclose: () => void } = $props();

  const POINT_ACTIONS = ['move', 'add', 'delete', 'relabel', 'next'] as const;
</script>

<Dialog title={t('command.help')} {onclose}>
  <div class="columns">
    <div class="stack">
      <h3>{t('command.glossary')}</h3>
      {#await import('#renderer/lessons/glossary/TermList.svelte') then { default: TermList }}<TermList
        />{/await}
      <h3>{t('help.points')}</h3>
      <dl>
        {#each POINT_ACTIONS as action (action)}
          <dt>{t(`help.action.${action}`)}</dt>
          <dd class="muted">{t(`help.how.${action}`)}</dd>
        {/each}
      </dl>
      {#if language.isModelMade}<p class="muted small">{t('language.notice')}</p>{/if}
    </div>
    <div class="stack">
      <h3>{t('help.shortcuts')}</h3>
      <table>
        <tbody>
          {#each SHORTCUTS as { command, shortcut } (shortcut)}
            <tr>
              <th scope="row">{t(`command.${command}`)}</th>
              <td>
                {#each keyNames(shortcut) as key (key)}<kbd>{key}</kbd>{/each}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 2.5rem;
    align-items: start;
  }

  .columns > :first-child {
    --terms-height: 17rem;
    flex: 1 1 24rem;
  }

  dl {
    display: grid;
    grid-template-columns: 9rem 1fr;
    gap: 0.5rem 1rem;
    margin: 0 0 0.5rem;
  }

  dd {
    margin: 0;
  }

  th {
    padding-left: 0;
    font-weight: inherit;
  }

  kbd {
    margin-right: 0.2rem;
    padding: 0.05rem 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.3rem;
    background: var(--sunken);
    font: inherit;
  }
</style>
