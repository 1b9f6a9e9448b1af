<script lang="ts">
  import type { JobView } from '../api/types';

  const { job }: { job: JobView } = $props();
</script>

<p hidden>{job.id}</p>
