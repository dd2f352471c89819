<script lang="ts">
  import type { Item } from '../protocol/generated';
  import Prose from '../sheet/parts/Prose.svelte';
  import Tile from '../sheet/parts/Tile.svelte';
  import { itemSummary, powerSummary, priceText } from '../sheet/summaries';

  let { item }: { item: Item } = $props();

  const { name, price, weight, weapon, text, powers = [] } = $derived(item);
  /** Of what the tiles and the text do not say. */
  const summary = $derived.by(() => {
    const power = text ? undefined : item.power;
    return itemSummary({ ...item, price: undefined, weight: undefined, power, powers: [] });
  });
</script>

<div class="tiles">
  <Tile caption="Price of one">{price === undefined ? '—' : priceText(price)}</Tile>
  <Tile caption="Weight">{weight ? `${weight} lb` : '—'}</Tile>
</div>
{#if summary}<Prose {name} lead="In play" text={summary} />{/if}
{#if weapon?.versatile}<Prose {name} lead="In two hands" text={weapon.versatile} />{/if}
{#if text}<Prose {name} {text} />{/if}
{#each powers as power (power.id)}
  <Prose {name} lead={power.name} text={power.text ?? powerSummary(power)} />
{/each}
