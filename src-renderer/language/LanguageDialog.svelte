<script lang="ts">
  import { tagOf } from '#contract/languages/choose.ts';
  import { t } from '#contract/text.ts';
  import { pickAndOpen } from '#renderer/files/pick.ts';
  import { host } from '#renderer/state/host.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { language } from './language.svelte.ts';
  import { nameOf, sampleOf } from './names.ts';
  import { PACK_OPENER } from './opener.ts';
  import PackReport from './PackReport.svelte';

  const REGIONS = [tagOf(host.system.region) ?? [], 'en-GB', 'en-US', 'es-ES', 'fr-FR', 'zh-CN'].flat();

  const isOwn = $derived(language.own.includes(language.tag));
  const names = $derived(
    language.offered
      .toSorted()
      .map((tag) => [
        tag,
        language.own.includes(tag) ? t('language.own', { name: nameOf(tag) }) : nameOf(tag),
      ]),
  );
  const regions = $derived(
    [language.chosenRegion ?? [], REGIONS]
      .flat()
      .map((region) => [region, sampleOf(region)])
      .filter(([, sample], i, all) => all.findIndex(([, other]) => other === sample) === i)
      .sort(),
  );

  const packs = (): Promise<typeof import('./packs.ts')> => import('./packs.ts');

  function onclose(): void {
    language.isDialogOpen = false;
    language.report = undefined;
  }
</script>

<Dialog title={t('language.title')} {onclose}>
  <div class="stack">
    {#if language.report}<PackReport report={language.report} />{/if}
    <RadioGroup
      label={t('language.words')}
      layout="list"
      areKeysLanguages
      options={Object.fromEntries(names)}
      value={language.tag}
      onchange={(tag: string) => language.choose(tag)}
    />
    <div class="region">
      <Select
        label={t('language.region')}
        options={{
          usual: t('language.region.usual', { sample: sampleOf(language.usualRegion) }),
          ...Object.fromEntries(regions),
        }}
        value={language.chosenRegion ?? 'usual'}
        onchange={(region: string) => language.chooseRegion(region === 'usual' ? undefined : region)}
      />
    </div>
    <p class="muted small">{t('language.notice')}</p>
    <h3>{t('pack.title')}</h3>
    <p class="muted small">{t('pack.about')}</p>
    <div class="row buttons compact">
      <button onclick={async () => (await packs()).exportPack()}>{t('pack.export')}</button>
      <button onclick={async () => (await packs()).exportTemplate()}>{t('pack.new')}</button>
      <button onclick={() => pickAndOpen(PACK_OPENER)}>{t('pack.open')}</button>
      {#if isOwn}<button onclick={() => language.remove(language.tag)}>{t('pack.remove')}</button>{/if}
    </div>
  </div>
</Dialog>

<style>
  .stack {
    width: 32rem;
    max-width: 100%;
  }

  .buttons,
  .region > :global(*) {
    flex-wrap: wrap;
  }
</style>
