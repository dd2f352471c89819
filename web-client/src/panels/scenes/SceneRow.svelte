<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import Portrait from '../../icons/Portrait.svelte';
  import type { Handle, SceneInfo } from '../../protocol/generated';
  import { listed } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import type { Member } from '../../table/party';

  let { scene, info, members }: { scene: Handle; info: SceneInfo; members: Member[] } = $props();

  const { session, store } = useDesk();
  const icons = { grid: 'map', overview: 'globe', stage: 'theater' } as const;
  const mostPortraits = 5;

  const { form = 'grid', size } = $derived(info);
  const kind = $derived(
    { grid: `${size.columns} × ${size.rows}`, overview: 'Overview', stage: 'Stage' }[form],
  );
  const who = $derived(listed(members.map(({ token }) => token.name)));
</script>

<button class="quiet" aria-pressed={scene === store.scene} onclick={() => session.follow(scene)}>
  <span class="emblem"><Icon name={icons[form]} /></span>
  <span class="grow words">
    <span class="clipped name">{info.name}</span>
    <span class="clipped hint">{kind}{who && ` · ${who}`}</span>
  </span>
  <span class="faces" title={who}>
    {#each members.slice(0, mostPortraits) as { handle, token } (handle)}
      <Portrait icon={token.icon} side="party" size={26} />
    {/each}
  </span>
</button>

<style>
  button {
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-2);
    text-align: left;
  }
  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .words {
    display: grid;
  }
  .name {
    color: var(--text);
  }
  .faces {
    display: flex;
    flex: none;
  }
  .faces > :global(* + *) {
    margin-left: -0.5rem;
  }
</style>
