<!-- @component The bar of the frame round a view that the DM has borrowed, and the way back. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { useDesk } from './desk.svelte';

  let { name }: { name: string } = $props();

  const { session } = useDesk();
</script>

<section class="row" aria-label="Borrowed view">
  <Icon name="view" />
  <p class="grow clipped" role="status">
    <strong>Viewing as <bdi>{name}</bdi></strong>
    <span>You can look, but not act.</span>
  </p>
  <button onclick={() => session.viewAs()} {@attach (button) => button.focus()}>
    <Icon name="arrow-left" />Back to the DM’s view<kbd aria-hidden="true">Esc</kbd>
  </button>
</section>

<style>
  section {
    padding: var(--space-1) var(--space-2) var(--space-2);
    color: #1b1230;
  }
  strong {
    margin-right: var(--space-3);
    font: 600 var(--text-large) var(--display);
  }
  button {
    outline-color: #1b1230;
  }
  @media (max-width: 720px) {
    span,
    kbd {
      display: none;
    }
    strong {
      font-size: var(--text-small);
    }
  }
</style>
