<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { CreatureEdit, Handle } from '../protocol/generated';
  import Judgements from '../rules/Judgements.svelte';
  import { judgementsOn } from '../rules/judging';
  import Notes from '../rules/Notes.svelte';
  import { creatureEditor, type Play } from '../sheet/editor';
  import Pages from '../sheet/Pages.svelte';
  import Heading from '../sheet/parts/Heading.svelte';
  import HitPoints from '../sheet/parts/HitPoints.svelte';
  import Influences from '../sheet/parts/Influences.svelte';
  import LevelUp from '../sheet/parts/LevelUp.svelte';
  import Pips from '../sheet/parts/Pips.svelte';
  import { lineage } from '../sheet/summaries';
  import { useDesk } from '../table/desk.svelte';
  import Field from '../widgets/Field.svelte';
  import Section from '../widgets/Section.svelte';
  import CreatureForm from './CreatureForm.svelte';

  let props: { creature: Handle } = $props();

  const desk = useDesk();
  const { session, store } = desk;
  /** An edit that waits its turn stays with this creature, whatever is selected by then. */
  const creature = untrack(() => props.creature);
  const editor = creatureEditor(session, creature);

  const { exhaustion } = $derived(store.view.table);
  const token = $derived(store.view.tokens[creature]);
  const sheet = $derived(session.sheets.of(creature));
  const holders = $derived.by(() => {
    const players = Object.entries(store.view.seats).filter(([, { role }]) => role === 'player');
    return { '': 'The DM', ...Object.fromEntries(players.map(([id, { name }]) => [id, name])) };
  });

  const setVitals: Play['setVitals'] = (edit) =>
    editor.send(() => {
      const now = session.sheets.of(creature)?.vitals;
      return now && { type: 'edit-vitals', creature, ...edit(now) };
    });

  /** An edit cannot say "no total", so an emptied one is the action that gives it up. */
  function change(edit: CreatureEdit) {
    if ('hiding' in edit && edit.hiding === undefined) {
      return session.send({ type: 'act', creature, action: 'stop-hiding' });
    }
    return session.send({ type: 'edit-creature', creature, edit });
  }

  function give(seat: string) {
    return session.send({ type: 'give-creature', creature, seat: seat ? Number(seat) : undefined });
  }
</script>

{#if token?.sheet && sheet}
  {@const play = { ...sheet, creature, setVitals }}
  {@const subject = { statistics: sheet.statistics, derived: sheet.derived, editor, play }}
  {@const object = token.object ?? false}
  {@const fields = { ...token, object, light: '', shown_name: '', ...token.sheet }}
  <div class="stack" role="group" aria-label={token.name}>
    <fieldset class="stack tight" disabled={store.onlyWatches}>
      <Heading
        who={token}
        subtitle={lineage(token.size, sheet.statistics)}
        fixedName={!store.isDm}
        onedit={change}
      />
      <LevelUp {play} />
      <HitPoints {subject} {play} />
      <Notes notes={sheet.notes} />
    </fieldset>
    <Pages {subject}>
      <CreatureForm {fields} {token} onedit={change}>
        <Influences {play} />
        <div class="row spread">
          <span class="hint" title="Death at {exhaustion.fatal} {exhaustion.unit}s">Exhaustion</span
          >
          <Pips
            label="Exhaustion"
            tone="danger"
            full={sheet.vitals.exhaustion}
            count={exhaustion.fatal}
            mostPips={exhaustion.fatal}
            onstep={(by) => setVitals((now) => ({ exhaustion: now.exhaustion + by }))}
          />
        </div>
        {#if store.isDm && judgementsOn(store.view.table, 'creatures').length > 0}
          <Section title="House rules"
            ><Judgements subject="creatures" creatures={[creature]} /></Section
          >
        {/if}
      </CreatureForm>
      {#if store.isDm}
        <Field
          label="Played by"
          value={String(token.holder ?? '')}
          choices={holders}
          onedit={give}
        />
        <div class="pairs">
          <button onclick={() => (desk.dialog = { name: 'transform', creature })}>
            <Icon name="paw-print" />Transform…
          </button>
          <button
            class="danger"
            onclick={() => session.send({ type: 'remove-creature', creature })}
          >
            <Icon name="trash" />Remove
          </button>
        </div>
      {/if}
    </Pages>
  </div>
{/if}
