<!-- @component A check, a save or a contest for several creatures at once. -->
<script lang="ts">
  import type { Handle, Mode } from '../protocol/generated';
  import CommandForm from '../table/CommandForm.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { nameOf } from '../table/naming';
  import Switch from '../widgets/Switch.svelte';
  import { isPlayed, onStage, partyOf } from './turns';
  import Who from './Who.svelte';
  import { modes, tests } from './words';

  let { onclose }: { onclose: () => void } = $props();

  const { board, store } = useDesk();
  const party = partyOf(store.view);
  const among = [...party, ...board.commanded];
  const all = Object.fromEntries(Object.values(tests).flat());

  let creatures = $state.raw(board.commanded.length > 1 ? board.commanded : party);
  let roll = $state({ own: 'Perception', theirs: 'Stealth' });
  let dc = $state<number | null>(null);
  let mode = $state<Mode>('normal');
  let rival = $state<Handle | null>(null);
  let theyRoll = $state(true);
  let secret = $state(false);

  const ask = $derived(theyRoll && !secret && creatures.some((each) => isPlayed(store.view, each)));
  const against = $derived(
    rival === null ? undefined : { creature: rival, test: all[roll.theirs] ?? {} },
  );
</script>

{#snippet picker(label: string, whose: keyof typeof roll)}
  <label class="field">
    {label}
    <select aria-label={label} bind:value={roll[whose]}>
      {#each Object.entries(tests) as [heading, group] (heading)}
        <optgroup label={heading}>
          {#each group as [name] (name)}<option>{name}</option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
{/snippet}

<CommandForm
  title="Ask for a roll"
  submit={ask ? 'Ask' : 'Roll'}
  command={{
    type: 'roll-test',
    creatures,
    test: all[roll.own] ?? {},
    mode: mode === 'normal' ? undefined : mode,
    dc: against ? undefined : (dc ?? undefined),
    against,
    ask,
    secret,
  }}
  {onclose}
>
  <Who {among} bind:chosen={creatures} />
  <div class="pairs">
    {@render picker('Check or save', 'own')}
    <label class="field">
      With
      <select aria-label="With" bind:value={mode}>
        {#each Object.entries(modes) as [value, words] (value)}<option {value}>{words}</option
          >{/each}
      </select>
    </label>
    <label class="field">
      Against
      <select aria-label="Against" bind:value={rival}>
        <option value={null}>A DC</option>
        {#each onStage(store.view).filter((each) => !creatures.includes(each)) as other (other)}
          <option value={other}>{nameOf(store.view.tokens[other])}</option>
        {/each}
      </select>
    </label>
    {#if against}
      {@render picker('Who rolls', 'theirs')}
    {:else}
      <label class="field">DC <input type="number" placeholder="None" bind:value={dc} /></label>
    {/if}
  </div>
  <Switch
    label="In secret"
    hint="Only you learn of it."
    on={secret}
    onedit={(on) => (secret = on)}
  />
  {#if !secret}
    <Switch label="Players roll their own" on={theyRoll} onedit={(on) => (theyRoll = on)} />
  {/if}
</CommandForm>
