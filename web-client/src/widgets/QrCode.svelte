<script lang="ts">
  let { text }: { text: string } = $props();

  const library = import('uqr');

  function pathOf(rows: boolean[][]): string {
    return rows
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  }
</script>

<div>
  {#await library then { encode }}
    {@const { size, data } = encode(text, { ecc: 'M', border: 4 })}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label="The link as a QR code">
      <path d={pathOf(data)} />
    </svg>
  {:catch}
    <p class="hint">The QR code did not load.</p>
  {/await}
</div>

<style>
  div {
    width: 12rem;
    height: 12rem;
    margin-inline: auto;
  }
  svg {
    border-radius: var(--radius);
    background: white;
    shape-rendering: crispEdges;
  }
</style>
