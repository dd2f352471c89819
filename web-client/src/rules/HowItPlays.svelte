<!-- @component For every seat: all in which the table differs from the standard rules. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { itemSummary, lightSummary, modifiersSummary } from '../sheet/summaries';
  import { useDesk } from '../table/desk.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Section from '../widgets/Section.svelte';
  import ConditionIcon from './ConditionIcon.svelte';
  import { byGroup } from './options';

  let { onclose }: { onclose: () => void } = $props();

  interface Entry {
    group: string;
    label: string;
    text?: string;
    /** Its numbers, in brief. */
    summary?: string;
    condition?: string;
  }

  const desk = useDesk();
  const rules = $derived(desk.session.rules.current);
  const entries = $derived.by((): Entry[] => {
    const { house_rules = [], conditions = [], lights = [], items = [] } = rules ?? {};
    return [
      ...house_rules,
      ...conditions.map(({ id, label, text, modifiers, levels = [] }) => {
        // A table's file need not put a condition into words.
        const byLevel = levels.map((each, below) => `${below + 1}: ${modifiersSummary(each)}`);
        const summary = text ? undefined : byLevel.join('\n') || modifiersSummary(modifiers);
        return { group: 'Conditions', label, text, summary, condition: id };
      }),
      ...lights.map((light) => ({
        group: 'Lights',
        label: light.label,
        summary: lightSummary(light),
      })),
      ...items.map((item) => {
        return { group: 'Gear', label: item.name, text: item.text, summary: itemSummary(item) };
      }),
    ];
  });
</script>

<Dialog title="How this table plays" wide {onclose}>
  {#if !rules}
    <progress aria-label="Fetching the rules"></progress>
  {:else}
    <!-- Keys must be able to scroll it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack rules" role="group" aria-label="House rules" tabindex="0">
      {#if entries.length > 0}
        <p class="lead">
          <strong>{rules.name}</strong>
          {rules.description}
          <span class="hint">Whatever is not listed here follows the standard rules.</span>
        </p>
      {/if}
      {#each byGroup(entries) as [group, members] (group)}
        <Section title={group}>
          <dl>
            {#each members as { label, text, summary, condition }, index (index)}
              <dt class="row">
                {#if condition}<ConditionIcon id={condition} />{/if}{label}
              </dt>
              <dd>
                {text}{#if summary}<span class={{ hint: text }}>{summary}</span>{/if}
              </dd>
            {/each}
          </dl>
        </Section>
      {:else}
        <Empty icon="scale" title="By the book">
          <p>This table has no house rules. When the DM adds one, you can read it here.</p>
        </Empty>
      {/each}
    </div>
  {/if}
  {#if desk.store.isDm}
    <div class="row ending">
      <span class="hint grow">Players find this page under Rules.</span>
      <button onclick={() => (desk.dialog = { name: 'settings' })}
        ><Icon name="settings" />Back to the settings</button
      >
    </div>
  {/if}
</Dialog>

<style>
  .rules {
    max-height: calc(100dvh - 13rem);
    padding-right: var(--space-2);
    overflow-y: auto;
  }
  .lead {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  strong {
    font: 600 var(--text-large) var(--display);
  }
  strong,
  span {
    display: block;
  }
  dl {
    display: grid;
    grid-template-columns: 11rem 1fr;
    align-items: start;
    gap: var(--space-3) var(--space-4);
  }
  dt {
    font-weight: 600;
  }
  dd {
    color: #d3cec8;
    white-space: pre-line;
  }
  dd span::first-letter {
    text-transform: uppercase;
  }
  @media (max-width: 720px) {
    dl {
      grid-template-columns: 1fr;
      gap: 0;
    }
    dd {
      margin-bottom: var(--space-2);
    }
  }
</style>
