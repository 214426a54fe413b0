<script lang="ts">
  import { shortcut } from '@svelte-put/shortcut';
  import { fromAction } from 'svelte/attachments';
  import { t } from '#contract/text.ts';
  import Header from './app/Header.svelte';
  import HelpSheet from './app/HelpSheet.svelte';
  import LabView from './app/LabView.svelte';
  import Messages from './app/Messages.svelte';
  import { TRIGGERS } from './app/shortcuts.ts';
  import Classroom from './classroom/Classroom.svelte';
  import Files from './files/Files.svelte';
  import Languages from './language/Languages.svelte';
  import Glossary from './lessons/glossary/Glossary.svelte';
  import LessonDock from './lessons/LessonDock.svelte';
  import TableImport from './labs/table/import/TableImport.svelte';
  import { appearance } from './state/appearance.svelte.ts';
  import { provideCommands } from './state/commands.ts';
  import { controls } from './state/controls.svelte.ts';
  import { resetOf } from './state/reset.ts';
  import { session } from './state/session.svelte.ts';

  const lab = $derived(session.experiment.lab);
  let isHelpOpen = $state(false);
  let problemsHeight = $state(0);

  provideCommands({
    undo: () => session.undo(),
    redo: () => session.redo(),
    reset() {
      // A lesson goes back to its own set-up instead.
      if (!controls.only) session.change(resetOf(session.experiment));
    },
    toggleTheme: () => appearance.toggleTheme(),
    help: () => (isHelpOpen = true),
  });

  // Before the rest of the page, since charts read their colours from it.
  $effect.pre(() => {
    document.documentElement.dataset.theme = appearance.theme;
    document.documentElement.style.fontSize = `${appearance.rem}px`;
    document.documentElement.style.setProperty('--stroke', `${appearance.stroke}px`);
  });
</script>

<svelte:body {@attach fromAction(shortcut, () => ({ trigger: TRIGGERS }))} />

<div class="app" style:padding-bottom="{problemsHeight}px">
  <Header />
  <main>
    <LessonDock />
    <div class="lab" role="tabpanel" aria-label={t(`lab.${lab}`)}>
      <LabView />
    </div>
  </main>
</div>
<Files />
<TableImport />
<Classroom />
<Glossary />
<Languages />
<Messages bind:problemsHeight />
{#if isHelpOpen}<HelpSheet onclose={() => (isHelpOpen = false)} />{/if}

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  main {
    --margin: 0.6rem;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .lab {
    flex: 1;
    container: lab / size;
    overflow: hidden auto;
    padding: 0 var(--margin) var(--margin);
  }

  @media (max-width: 640px) {
    main {
      --margin: 0.3rem;
      flex-direction: column;
    }
  }
</style>
