<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    label: string;
    disabled?: boolean;
    onclick: () => void;
  }

  const { icon: Icon, label, disabled, onclick }: Props = $props();
</script>

<button type="button" class="button quiet square" aria-label={label} title={label} {disabled} {onclick}>
  <Icon />
</button>
