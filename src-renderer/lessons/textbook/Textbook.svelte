<!-- @component A lesson's idea as a textbook writes it, and as code. -->
<script lang="ts">
  import type { Lesson } from '#contract/lessons/lesson.ts';
  import { t } from '#contract/text.ts';
  import Passage from '../Passage.svelte';
  import { typeset } from './typeset.ts';

  let { lesson, hasLinks = true }: { lesson: Lesson; hasLinks?: boolean } = $props();

  const { textbook, python } = $derived(lesson);
</script>

{#if textbook}
  <section>
    <h3>{t('lessons.closing.textbook')}</h3>
    {#if textbook.say}<Passage text={textbook.say} {hasLinks} />{/if}
    <div class="formulas">
      {#each textbook.formulas as tex, index (index)}<div
          {@attach (element) => typeset(tex, element)}
        ></div>{/each}
    </div>
    {#if textbook.where}<Passage text={textbook.where} {hasLinks} />{/if}
  </section>
{/if}
{#if python}
  <section>
    <h3>{t('lessons.closing.python')}</h3>
    {#if python.say}<Passage text={python.say} {hasLinks} />{/if}
    <code translate="no">
      {#each python.code.split('\n') as line, index (index)}<span>{line}</span>{/each}
    </code>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin-top: 0.4rem;
    line-height: 1.4;
    break-inside: avoid;
  }

  h3 {
    color: var(--accent);
    font-size: 1em;
  }

  .formulas,
  code {
    display: grid;
    gap: 0.5rem;
    padding: 0.5rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--sunken);
  }

  .formulas {
    overflow: auto hidden;
  }

  .formulas :global(math) {
    row-gap: 0.3em;
    font-family: 'Noto Sans Math', math;
    font-size: 1.05em;
  }

  /* Words in a formula cannot wrap, and are longer in most languages. */
  .formulas:not(:lang(en)) {
    font-size: 0.92em;
  }

  code {
    gap: 0.2rem;
    font:
      0.86em/1.35 ui-monospace,
      Consolas,
      monospace;
  }

  /* A line that wraps is indented, so that it does not look like two. */
  span {
    min-height: 1lh;
    padding-left: 2ch;
    text-indent: -2ch;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
