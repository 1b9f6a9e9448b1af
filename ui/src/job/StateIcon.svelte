<script lang="ts" module>
  import type { LucideIcon } from '@lucide/svelte';
  import AlarmClockOff from '@lucide/svelte/icons/alarm-clock-off';
  import Ban from '@lucide/svelte/icons/ban';
  import Check from '@lucide/svelte/icons/check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Clock from '@lucide/svelte/icons/clock';
  import Contrast from '@lucide/svelte/icons/contrast';
  import House from '@lucide/svelte/icons/house';
  import Pause from '@lucide/svelte/icons/pause';
  import Plane from '@lucide/svelte/icons/plane';
  import PlaneTakeoff from '@lucide/svelte/icons/plane-takeoff';
  import ShieldBan from '@lucide/svelte/icons/shield-ban';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { JobStatus } from './status';

  const icons: Record<JobStatus, LucideIcon> = {
    planned: CircleDashed,
    prepared: Clock,
    blocked: ShieldBan,
    suspended: CirclePause,
    launching: PlaneTakeoff,
    preparing: PlaneTakeoff,
    flying: Plane,
    paused: Pause,
    returning: House,
    unconfirmed: CircleQuestionMark,
    succeeded: Check,
    partial: Contrast,
    failed: TriangleAlert,
    canceled: Ban,
    missed: AlarmClockOff,
  };
</script>

<script lang="ts">
  const { state }: { state: JobStatus } = $props();
  const Icon = $derived(icons[state]);
</script>

<Icon strokeWidth={2.5} />
