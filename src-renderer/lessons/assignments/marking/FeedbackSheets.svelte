<!-- @component Each learner's sheet starts a page. Flags are for the teacher, and are not on it. -->
<script lang="ts">
  import type { Lesson } from '#contract/lessons/lesson.ts';
  import { t } from '#contract/text.ts';
  import { outOf, type Row } from './gradebook.ts';
  import MarkedAnswer from './MarkedAnswer.svelte';

  let { master, rows }: { master: Lesson; rows: Row[] } = $props();
</script>

{#each rows as { handIn, cells, total, toMark } (handIn)}
  <article>
    <header>
      <p class="row"><span>{t('marking.sheet')}</span><span>{master.title}</span></p>
      <h1 class="row">
        {handIn.name}
        <span class="total">
          {toMark > 0
            ? t('marking.soFar', { marks: total })
            : t('marking.score', { marks: total, outOf: outOf(master) })}
        </span>
      </h1>
    </header>
    {#each cells as { verdict, marks, own }, index (index)}
      <MarkedAnswer {verdict} number={index + 1} {marks} comment={own.comment} />
    {/each}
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

  h1 {
    font-size: 1.5rem;
  }

  .total {
    flex: none;
  }
</style>
