<script lang="ts">
  import type { Item } from '../../protocol/generated';
  import Field from '../../widgets/Field.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import { setEntry, withNamed } from '../changes';
  import ItemFinder from '../dialogs/ItemFinder.svelte';
  import type { Subject } from '../editor';
  import Fold from '../parts/Fold.svelte';
  import Numeral from '../parts/Numeral.svelte';
  import Prose from '../parts/Prose.svelte';
  import Section from '../parts/Section.svelte';
  import SmallButton from '../parts/SmallButton.svelte';
  import Tags from '../parts/Tags.svelte';
  import Tile from '../parts/Tile.svelte';
  import WithCompendium from '../parts/WithCompendium.svelte';
  import { itemSummary } from '../summaries';
  import { coins } from '../words';

  let { subject }: { subject: Subject } = $props();

  const { statistics, editor } = $derived(subject);
  const inventory = $derived(statistics.inventory ?? []);
  let finding = $state(false);
</script>

{#snippet row(item: Item, index: number)}
  {@const { name, weapon } = item}
  {@const change = (replace: ((item: Item) => Item) | undefined) =>
    editor.edit((now) => ({ inventory: withNamed(now.inventory, [index, name], replace) }))}
  {@const set = (values: Partial<Item>) => change((now) => ({ ...now, ...values }))}
  <Fold {name} summary={itemSummary(item)}>
    {#snippet aside()}
      {#if weapon || item.armour}
        <SmallButton
          label="{item.equipped ? 'Equipped:' : 'Equip'} {name}"
          pressed={!!item.equipped}
          onclick={() => set({ equipped: !item.equipped })}
        >
          {item.equipped ? 'Equipped' : 'Equip'}
        </SmallButton>
      {/if}
      <Numeral label="Number of {name}" value={item.count} onedit={(count = 0) => set({ count })} />
    {/snippet}
    {#if item.text}<Prose {name} text={item.text} />{/if}
    <div class="pairs">
      <Field label="Called" value={name} onedit={(name) => set({ name })} />
      <Field
        label="Weight of one, lb"
        type="number"
        fractional
        placeholder="None"
        value={String(item.weight ?? '')}
        onedit={(pounds) => set({ weight: pounds ? Number(pounds) : undefined })}
      />
      {#if weapon}
        <Field
          label="Magic bonus"
          type="number"
          placeholder="Not magical"
          value={String(weapon.magic ?? '')}
          onedit={(bonus) =>
            set({ weapon: { ...weapon, magic: bonus ? Number(bonus) : undefined } })}
        />
      {/if}
    </div>
    {#if weapon}
      <Switch
        label="Proficient"
        on={!weapon.unskilled}
        onedit={(on) => set({ weapon: { ...weapon, unskilled: !on } })}
      />
    {:else if item.armour}
      {@const { armour } = item}
      <Field
        label="Its AC"
        value={armour.armour_class}
        onedit={(armour_class) => set({ armour: { ...armour, armour_class } })}
      />
    {/if}
    <Switch
      label="Needs attunement"
      on={!!item.attunement}
      onedit={(on) => set({ attunement: on ? [] : undefined })}
    />
    {#if item.attunement}
      {@const ids = item.attunement}
      <WithCompendium>
        {#snippet children({ classes })}
          <Tags
            legend={ids.length > 0 ? 'Only by' : 'By any class'}
            adding="Add a class"
            {ids}
            terms={classes.map(({ id, name }) => ({ id, label: name }))}
            onedit={(attunement) => set({ attunement })}
          />
        {/snippet}
      </WithCompendium>
    {/if}
    <div class="row ending">
      <SmallButton icon="trash" label="Remove {name}" onclick={() => change(undefined)}
        >Remove</SmallButton
      >
    </div>
  </Fold>
{/snippet}

<div class="tiles">
  {#each Object.entries(coins) as [coin, label] (coin)}
    <Tile caption={label}>
      <span class="coins">
        <Numeral
          {label}
          value={statistics.coins?.[coin] ?? 0}
          onedit={(count) => editor.edit(setEntry('coins', coin, count || undefined))}
        />
      </span>
    </Tile>
  {/each}
</div>
<Section title="Inventory">
  {#snippet aside()}
    <SmallButton icon="plus" label="Add gear" onclick={() => (finding = true)}>Add</SmallButton>
  {/snippet}
  {#if inventory.length === 0}
    <p class="hint">
      Nothing yet. Add a weapon for its attack, armour for its AC, or anything else.
    </p>
  {/if}
  <ul>
    {#each inventory as item, index (`${index} ${item.name}`)}{@render row(item, index)}{/each}
  </ul>
</Section>

{#if finding}<ItemFinder {subject} onclose={() => (finding = false)} />{/if}

<style>
  .coins {
    font-size: var(--text-body);
  }
</style>
