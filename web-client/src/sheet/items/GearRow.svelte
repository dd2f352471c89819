<!-- @component One item of an inventory. -->
<script lang="ts">
  import type { Item } from '../../protocol/generated';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { withNamed } from '../changes';
  import type { Subject } from '../editor';
  import Fold from '../parts/Fold.svelte';
  import Numeral from '../parts/Numeral.svelte';
  import Pips from '../parts/Pips.svelte';
  import Prose from '../parts/Prose.svelte';
  import { itemSummary } from '../summaries';
  import Attuning from './Attuning.svelte';
  import Handing from './Handing.svelte';
  import HowMany from './HowMany.svelte';

  interface Props {
    subject: Subject;
    item: Item;
    index: number;
    onedit: () => void;
  }
  let { subject, item, index, onedit }: Props = $props();

  const { editor, play } = $derived(subject);
  const { name, count, charges } = $derived(item);
  let some = $state<number>();

  function change(replace: ((now: Item) => Item) | undefined) {
    const place: [number, string] = [index, name];
    return editor.edit(({ inventory }) => ({ inventory: withNamed(inventory, place, replace) }));
  }

  const set = (values: Partial<Item>) => change((now) => ({ ...now, ...values }));
  const charge = (by: number) =>
    change((now) => ({
      ...now,
      charges: now.charges && { ...now.charges, left: now.charges.left + by },
    }));
</script>

{#snippet magic()}
  {#if play && item.attunement}<Attuning {name} {play} />{/if}
  {#if charges}
    <Pips
      label="Charges of {name}"
      full={charges.left}
      count={charges.most}
      mostPips={7}
      onstep={charge}
    />
  {/if}
{/snippet}

<Fold
  {name}
  summary={itemSummary(item)}
  under={charges || (play && item.attunement) ? magic : undefined}
>
  {#snippet aside()}
    {#if item.weapon || item.armour || item.worn}
      <SmallButton
        label="{item.equipped ? 'Equipped:' : 'Equip'} {name}"
        pressed={!!item.equipped}
        onclick={() => set({ equipped: !item.equipped })}
      >
        {item.equipped ? 'Equipped' : 'Equip'}
      </SmallButton>
    {/if}
    <Numeral label="Number of {name}" value={count} onedit={(count = 0) => set({ count })} />
  {/snippet}
  {#if item.text}<Prose {name} text={item.text} />{/if}
  {#if play && count > 0}
    {#if count > 1}
      <div><span class="hint">Part with</span> <HowMany {name} all={count} bind:some /></div>
    {/if}
    <Handing
      creature={play.creature}
      {name}
      share={{ item: name, count: some && Math.min(some, count) }}
    />
  {/if}
  <div class="chips">
    <SmallButton icon="pencil" label="Edit {name}" onclick={onedit}>Edit</SmallButton>
    <SmallButton icon="trash" label="Remove {name}" onclick={() => change(undefined)}
      >Remove</SmallButton
    >
  </div>
</Fold>
