<!-- @component All that a screen has of the panel: the table's name and its log. -->
<script lang="ts">
  import { useDesk } from '../table/desk.svelte';
  import Log from './Log.svelte';

  const { store } = useDesk();
</script>

<aside aria-label="Panel">
  <h1 class="clipped">{store.view.table.name}</h1>
  <Log />
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 20.5rem;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  h1 {
    flex: none;
    padding: var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  @media (max-width: 720px) {
    aside {
      width: auto;
      height: 30%;
    }
  }
</style>
