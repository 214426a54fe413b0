<!-- @component Asks whose an assignment is, before it begins and whenever that is in doubt. -->
<script lang="ts">
  import { nameKey } from '#contract/lessons/names.ts';
  import { LONGEST_NAME } from '#contract/saved/work.ts';
  import { t } from '#contract/text.ts';
  import { work } from '#renderer/files/work.svelte.ts';
  import { takeFocus } from '../focus.ts';
  import type { Entry } from '../library.ts';
  import { player } from '../player.svelte.ts';
  import RichText from '../RichText.svelte';
  import { begin, sittingOf } from './records.ts';

  let { entry }: { entry: Entry } = $props();

  const id = $props.id();
  const begunAs = $derived(sittingOf(entry)?.learner);
  let name = $derived(work.parts.learner);
  let isRefused = $derived.by(() => void name) as boolean | undefined;

  /** On the button's click, which Enter also gives: a sandboxed frame may never submit a form. */
  function start(event: MouseEvent): void {
    event.preventDefault();
    const learner = name.trim();
    isRefused = nameKey(learner) === '';
    if (isRefused) return;
    begin(entry, learner);
    work.amend({ learner });
    player.go(entry, 0);
  }
</script>

{#if begunAs === undefined}
  <form class="stack">
    <h3 {@attach takeFocus}>{t('assignment.heading')}</h3>
    {#if entry.lesson.about}<p><RichText text={entry.lesson.about} /></p>{/if}
    <p>{t('assignment.intro')}</p>
    <label class="stack">
      <b>{t('assignment.fullName')}</b>
      <input
        type="text"
        autocomplete="off"
        spellcheck="false"
        maxlength={LONGEST_NAME}
        aria-describedby={id}
        bind:value={name}
      />
    </label>
    <p {id} class={['small', isRefused ? 'problem' : 'muted']} aria-live="polite">
      {t(isRefused ? 'assignment.nameNeeded' : 'assignment.nameNote')}
    </p>
    <button class="primary" onclick={start}>{t('assignment.begin')}</button>
  </form>
{:else}
  <!-- It appears while a name is being typed in the File menu, so it takes no focus. -->
  <div class="stack">
    <h3>{t('assignment.otherName.heading')}</h3>
    <p role="status">{t('assignment.otherName', { begunAs, name })}</p>
    <button class="primary" onclick={() => work.amend({ learner: begunAs })}>
      {t('assignment.carryOnAs', { name: begunAs })}
    </button>
    <button onclick={start}>{t('assignment.startAgainAs', { name })}</button>
  </div>
{/if}

<style>
  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  label.stack {
    gap: 0.2rem;
    margin-bottom: -0.45rem;
  }

  h3 {
    font-size: 1.15em;
  }

  button {
    padding-block: 0.3rem;
    white-space: normal;
  }

  .problem {
    color: var(--bad);
  }
</style>
