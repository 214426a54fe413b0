<!-- @component The place beside the lab where lessons appear. -->
<script lang="ts">
  import { t } from '#contract/text.ts';
  import { desk } from './assignments/desk.svelte.ts';
  import { dock } from './dock.svelte.ts';
</script>

{#if dock.isOpen}
  <aside class="card" aria-label={t('dock.name')}>
    {#if dock.isEditing}
      {#await import('./editor/EditorDock.svelte') then { default: EditorDock }}<EditorDock />{/await}
    {:else}
      {#await import('./Dock.svelte') then { default: Dock }}<Dock />{/await}
    {/if}
  </aside>
{/if}
{#key desk.master}
  {#if desk.master !== undefined}
    {#await import('./assignments/Desk.svelte') then { default: Desk }}
      <Desk text={desk.master} onclose={() => (desk.master = undefined)} />
    {/await}
  {/if}
{/key}

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(19.5rem, 23%, 25rem);
    margin: 0 0 var(--margin) var(--margin);
    overflow-wrap: anywhere;
  }

  @media (min-width: 641px) {
    aside:has(> :global([data-editor])) {
      width: clamp(24rem, 33%, 32rem);
    }
  }

  /* On a phone a step is a strip over the lab, which gives way while there is a task to do. */
  @media (max-width: 640px) {
    aside {
      flex: 1;
      width: auto;
      min-height: 0;
      margin-right: var(--margin);
    }

    aside:has(:global([data-phase])) {
      flex: 0 0 38dvh;
    }

    aside:has(:global(:is([data-phase='try'], [data-phase='reveal']))) {
      flex-basis: max(13rem, 27dvh);
    }

    /* A round of the challenge has every tool of its lab. */
    aside:has(:global([data-phase='play'])) {
      flex-basis: max(9.5rem, 18dvh);
    }

    aside:has(> :global([data-folded])) {
      flex: none;
    }

    /* The list of lessons and a closing page need no lab. */
    aside:not(:has(:global([data-phase], [data-folded]))) ~ :global(.lab:not(:has(dialog[open]))) {
      display: none;
    }
  }
</style>
