<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Who from '../fight/Who.svelte';
  import Icon from '../icons/Icon.svelte';
  import type { Award, Handle } from '../protocol/generated';
  import { levelUpOf } from '../sheet/grants';
  import { lineage } from '../sheet/summaries';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Section from '../widgets/Section.svelte';
  import MemberRow from './MemberRow.svelte';
  import { defeatedIn, membersOf } from './members';
  import Outcome from './Outcome.svelte';

  const { party, session, store } = useDesk();
  const members = $derived(
    membersOf(store.view).map(([handle, token]) => ({
      handle,
      token,
      sheet: session.sheets.of(handle),
    })),
  );
  /** Where the party has characters, its mounts and familiars get no share unless they are ticked. */
  const classed = $derived(members.filter(({ sheet }) => sheet?.statistics.character_class));
  const ticks = new SvelteMap<Handle, boolean>();
  const creatures = $derived(
    members
      .filter(
        (member) => ticks.get(member.handle) ?? (classed.length === 0 || classed.includes(member)),
      )
      .map(({ handle }) => handle),
  );
  const fallen = $derived(defeatedIn(store.view));
  const defeated = $derived(
    fallen.filter((handle) => ticks.get(handle) ?? !party.rewarded.includes(handle)),
  );
  let points = $state<number | null>(null);
  let outcome = $state<Outcome>();

  function tickDefeated(chosen: Handle[]) {
    for (const handle of fallen) ticks.set(handle, chosen.includes(handle));
  }

  async function award(what: Omit<Award, 'type'>) {
    if (!(await outcome?.send({ type: 'award', creatures, ...what }))) return;
    if (what.each ?? what.shared) points = null;
    for (const handle of what.defeated ?? []) ticks.delete(handle);
    party.rewarded = [...party.rewarded, ...(what.defeated ?? [])];
  }
</script>

{#if members.length === 0}
  <Empty icon="trophy" title="Nobody to reward">
    <p>Place the party’s characters, and then give them XP or levels here.</p>
  </Empty>
{:else}
  <div class="stack tight" role="group" aria-label="Who is rewarded">
    {#each members as { handle, token, sheet } (handle)}
      {@const experience = sheet?.notes.find(({ name }) => name === 'XP')}
      <MemberRow {token}>
        {#snippet detail()}
          {#if sheet}{lineage(token.size, sheet.statistics)}{/if}
          {#if experience}· XP {experience.text}{/if}
          {#if levelUpOf(sheet)}· <b>can level up</b>{/if}
        {/snippet}
        <input
          type="checkbox"
          role="switch"
          checked={creatures.includes(handle)}
          onchange={({ currentTarget }) => ticks.set(handle, currentTarget.checked)}
        />
      </MemberRow>
    {/each}
  </div>

  <fieldset class="stack" disabled={creatures.length === 0}>
    <Section title="For the defeated">
      {#if fallen.length > 0}
        <Who among={fallen} bind:chosen={() => defeated, tickDefeated} />
        <button
          class="primary"
          disabled={defeated.length === 0}
          onclick={() => award({ defeated })}
        >
          <Icon name="trophy" />Share their XP
        </button>
      {:else}
        <p class="hint">No enemy lies dead in this scene.</p>
      {/if}
    </Section>
    <Section title="For anything else">
      <div class="row">
        <input
          type="number"
          min="1"
          aria-label="XP to award"
          placeholder="XP"
          bind:value={points}
        />
        <button disabled={!points} onclick={() => award({ each: points ?? 0 })}>To each</button>
        <button disabled={!points} onclick={() => award({ shared: points ?? 0 })}>Shared</button>
      </div>
      <button onclick={() => award({ level: true })}>
        <Icon name="arrow-big-up-dash" />Give a level
      </button>
      <p class="hint">Players then level up from their sheets.</p>
    </Section>
  </fieldset>
  <Outcome bind:this={outcome} />
{/if}

<style>
  b {
    color: var(--accent);
    font-weight: 500;
  }
</style>
