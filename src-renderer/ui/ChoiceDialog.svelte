<!-- @component A question with no safe default: each answer takes a press of its own. -->
<script lang="ts" generics="Choice extends string">
  import { t } from '#contract/text.ts';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    advice: string;
    labels: Record<Choice, string>;
    choose: (choice: Choice | undefined) => void;
  }

  let { title, text, advice, labels, choose }: Props = $props();
</script>

<Dialog {title} onclose={() => choose(undefined)}>
  <div class="stack">
    <p>{text}</p>
    <p class="muted">{advice}</p>
    <div class="row">
      <button onclick={() => choose(undefined)}>{t('leaving.cancel')}</button>
      {#each Object.keys(labels) as Choice[] as choice (choice)}
        <button onclick={() => choose(choice)}>{labels[choice]}</button>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  .stack {
    max-width: 28rem;
  }

  .row {
    flex-wrap: wrap;
    justify-content: end;
  }
</style>
