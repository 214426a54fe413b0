<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import Moon from '@lucide/svelte/icons/moon';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Sun from '@lucide/svelte/icons/sun';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Component } from 'svelte';
  import type { Command } from '#contract/commands.ts';
  import type { LabName } from '#contract/experiment.ts';
  import { t } from '#contract/text.ts';
  import PresenterButtons from '#renderer/classroom/PresenterButtons.svelte';
  import FileMenu from '#renderer/files/FileMenu.svelte';
  import { LABS } from '#renderer/labs/labs.ts';
  import LessonsButton from '#renderer/lessons/LessonsButton.svelte';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { runCommand } from '#renderer/state/commands.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import Control from '#renderer/ui/Control.svelte';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';

  const tabs = $derived(
    Object.fromEntries((Object.keys(LABS) as LabName[]).map((lab) => [lab, t(`lab.${lab}`)])) as Record<
      LabName,
      string
    >,
  );
</script>

{#snippet button(command: Command, icon: Component, disabled = false)}
  <IconButton label={t(`command.${command}`)} {icon} {disabled} onclick={() => runCommand(command)} />
{/snippet}

<header class="row">
  <h1 class={{ 'visually-hidden': appearance.isPresenting }}>{t('app.name')}</h1>
  <Control name="labs">
    <Tabs
      label={t('app.labs')}
      {tabs}
      selected={session.experiment.lab}
      onselect={(lab) => session.amend({ lab })}
    />
  </Control>
  <div class="row actions">
    <PresenterButtons />
    <LessonsButton />
    <FileMenu />
    {@render button('undo', Undo, session.timeline.past.length === 0)}
    {@render button('redo', Redo, session.timeline.future.length === 0)}
    {@render button('reset', RotateCcw)}
    {@render button('toggleTheme', appearance.theme === 'dark' ? Sun : Moon)}
    {@render button('help', CircleHelp)}
  </div>
</header>

<style>
  header {
    flex-wrap: wrap;
    gap: 0 1.2rem;
    padding: 0.4rem 0.7rem 0.4rem 1.2rem;
    container: header / inline-size;
  }

  h1 {
    font-size: 1.25rem;
    font-weight: 750;
    letter-spacing: -0.02em;
  }

  .actions {
    gap: 0.15rem;
    margin-left: auto;
  }

  /* On a tablet, and in a presenter's large type, the tabs and the buttons still share a line. */
  @container header (max-width: 62rem) {
    header :global([role='tablist'] [role='tab']) {
      padding-inline: 0.4rem;
    }
  }

  /* The window's title still names the app. */
  @media (max-width: 860px) {
    header {
      gap: 0.2rem;
      padding: 0.25rem 0.3rem;
    }

    header > :global([role='tablist']) {
      flex: 1 1 0;
    }

    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @media (max-width: 640px) {
    .actions,
    header > :global([role='tablist']) {
      flex: 1 0 100%;
      justify-content: space-between;
    }

    .actions {
      order: -1;
    }

    .actions:not(:lang(en)) > :global(button) {
      gap: 0.2rem;
      margin: 0;
      padding-inline: 0.4rem;
    }

    /* A lesson's step needs the room, and has its own ways to restart and to leave. */
    header:has(+ :global(main [data-phase])) .actions {
      display: none;
    }
  }
</style>
