<!-- @component What is only read: a creature's own features, and then its class's. -->
<script lang="ts">
  import type { Feature } from '../../protocol/generated';
  import FormDialog from '../../widgets/FormDialog.svelte';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { withNamed } from '../changes';
  import type { Subject } from '../editor';
  import { classFeatures } from '../grants';
  import Fold from './Fold.svelte';
  import Prose from './Prose.svelte';
  import WithCompendium from './WithCompendium.svelte';

  let { subject }: { subject: Subject } = $props();

  const { statistics, editor, play } = $derived(subject);
  const own = $derived(statistics.features ?? []);
  let editing = $state<Feature & { place?: [number, string] }>();

  function save({ name, text, place }: NonNullable<typeof editing>) {
    return editor.attempt(({ features = [] }) => ({
      features: place
        ? withNamed(features, place, () => ({ name, text }))
        : [...features, { name, text }],
    }));
  }

  function remove(place: [number, string]) {
    return editor.edit(({ features }) => ({ features: withNamed(features, place) }));
  }
</script>

<Section title="Features">
  {#snippet aside()}
    <SmallButton
      icon="plus"
      label="Add a feature"
      onclick={() => (editing = { name: '', text: '' })}>Add</SmallButton
    >
  {/snippet}
  {#if own.length === 0 && !statistics.character_class}
    <p class="hint">Add anything that the DM rules on. Dice in its text can be clicked.</p>
  {/if}
  <ul>
    {#each own as { name, text }, index (index)}
      <Fold {name}>
        <Prose {name} {text} />
        <div class="row ending">
          <SmallButton icon="trash" label="Remove {name}" onclick={() => remove([index, name])}
            >Remove</SmallButton
          >
          <SmallButton
            icon="pencil"
            label="Edit {name}"
            onclick={() => (editing = { name, text, place: [index, name] })}>Edit</SmallButton
          >
        </div>
      </Fold>
    {/each}
  </ul>
  <WithCompendium>
    {#snippet children({ classes })}
      <ul>
        {#each play?.class_features ?? classFeatures(statistics, classes) as { name, text }, index (index)}
          <Fold {name}><Prose {name} {text} /></Fold>
        {/each}
      </ul>
    {/snippet}
  </WithCompendium>
</Section>

{#if editing}
  {@const feature = editing}
  <FormDialog
    title={feature.place?.[1] ?? 'A new feature'}
    attempt={() => save(feature)}
    onclose={() => (editing = undefined)}
  >
    <label class="field">Name<input required bind:value={feature.name} /></label>
    <label class="field">Text<textarea rows="6" bind:value={feature.text}></textarea></label>
  </FormDialog>
{/if}

<style>
  ul:not(:has(:global(li))) {
    display: none;
  }
</style>
