<script lang="ts">
  import { useDesk } from '../../table/desk.svelte';
  import { setEntry } from '../changes';
  import type { Subject } from '../editor';
  import Abilities from '../parts/Abilities.svelte';
  import DerivedTile from '../parts/DerivedTile.svelte';
  import Numeral from '../parts/Numeral.svelte';
  import RollOptions from '../parts/RollOptions.svelte';
  import Tile from '../parts/Tile.svelte';
  import { commoner } from '../words';

  let { subject }: { subject: Subject } = $props();

  const { roller } = useDesk();
  const { statistics, editor, play } = $derived(subject);
  const speed = $derived(statistics.speeds?.walk ?? commoner.speed);
  const speedNow = $derived(subject.derived.speeds.walk ?? 0);
</script>

<div class="stack tight">
  <div class="tiles">
    <DerivedTile {subject} field="armour_class" label="AC" />
    {#if !play}<DerivedTile {subject} field="max_hit_points" label="Hit points" />{/if}
    <Tile caption={speedNow === speed ? 'Speed' : `Speed, now ${speedNow}`}>
      <Numeral
        label="Speed"
        value={speed}
        onedit={(feet) => editor.edit(setEntry('speeds', 'walk', feet))}
      />
    </Tile>
    <DerivedTile {subject} field="initiative" label="Initiative" bonus />
    {#if play}<DerivedTile {subject} field="proficiency" label="Proficiency" bonus />{/if}
  </div>
  <Abilities
    {statistics}
    onedit={(change) => editor.edit(change)}
    onroll={play && ((ability) => roller.test(play.creature, { ability }))}
  />
  {#if play}<RollOptions />{/if}
</div>
