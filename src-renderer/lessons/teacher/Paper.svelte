<!-- @component A worksheet, or its answer key. Each lesson, and each learner, starts a page. -->
<script lang="ts">
  import { t } from '#contract/text.ts';
  import RichText from '../RichText.svelte';
  import Textbook from '../textbook/Textbook.svelte';
  import PaperStep from './PaperStep.svelte';
  import type { Sheet, SheetKind } from './sheet.ts';

  let { sheets, kind }: { sheets: Sheet[]; kind: SheetKind } = $props();

  const isKey = $derived(kind === 'key');
</script>

{#each sheets as { title, lesson, name, steps }, place (place)}
  {const isAssignment = $derived(lesson.assignment !== undefined)}
  <article>
    <header>
      <p class="row">
        <span>{t(`paper.heading.${kind}`)}</span>
        {#if name}<b class="learner">{name}</b>{:else if !isKey}<span class="name">
            {t('paper.name')}
          </span>{/if}
      </p>
      <h1>{title}</h1>
      <p>
        {t(isAssignment ? `paper.intro.assignment.${kind}` : `paper.intro.${kind}`)}
      </p>
    </header>
    {#each steps as step, index (index)}
      <PaperStep {...step} number={index + 1} {isKey} {isAssignment} />
    {/each}
    {#if isKey && lesson.remember.length > 0}
      <section>
        <h2>{t('paper.remember')}</h2>
        <ul>
          {#each lesson.remember as text, index (index)}<li><RichText {text} hasLinks={false} /></li>{/each}
        </ul>
      </section>
    {/if}
    {#if isKey || !isAssignment}<section><Textbook {lesson} hasLinks={false} /></section>{/if}
  </article>
{/each}

<style>
  article {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  article + article {
    break-before: page;
  }

  header {
    padding-bottom: 0.4rem;
    border-bottom: 2px solid;
  }

  .row {
    justify-content: space-between;
  }

  .name {
    width: 18rem;
    border-bottom: 1px solid var(--muted);
  }

  .learner {
    font-size: 1.2rem;
  }

  h1 {
    font-size: 1.5rem;
  }

  section {
    margin-top: 0.9rem;
    break-inside: avoid;
  }

  ul {
    margin: 0.2rem 0 0;
    padding-left: 1.2rem;
  }
</style>
