<script lang="ts">
  import { useDesk } from '../table/desk.svelte';

  useDesk();
</script>
