<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { DockView, RouteView } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import { Resource } from '../state/resource.svelte';
  import { docks, routes } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { toast } from '../state/toast.svelte';
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';
  import { confirmAndCreate } from './create';
  import { requestOf, type Draft, type PlanSeed } from './draft';
  import { PLAN_FIELDS, type PlanField } from './fields';
  import FlightFields from './FlightFields.svelte';
  import JobPreview from './JobPreview.svelte';
  import { timingFor } from './timing';
  import TriggerFields from './TriggerFields.svelte';

  const TYPING_PAUSE_MS = 250;
  /** Times slip into the past, and docks come and go, while the form is open. */
  const PREVIEW_LIFE_MS = 5000;
  const USUAL_MIN_BATTERY = 80;

  interface Props {
    seed: PlanSeed;
    firstDock: DockView;
    firstRoute: RouteView;
    onclose: () => void;
  }

  const { seed, firstDock, firstRoute, onclose }: Props = $props();
  const opened = Date.now();
  let draft = $state<Draft>(
    untrack(() => ({
      name: '',
      dock: firstDock.sn,
      route: firstRoute.id,
      timing: timingFor(seed.selection, firstDock.zone, opened),
      minBattery: USUAL_MIN_BATTERY,
      minStorageMb: null,
      rthAltitude: firstRoute.rth_altitude,
      positioning: 'rtk',
    })),
  );

  const dock = $derived(docks.value?.find(({ sn }) => sn === draft.dock));
  const route = $derived(routes.value?.find(({ id }) => id === draft.route));
  const zone = $derived(dock?.zone ?? firstDock.zone);
  const request = $derived(requestOf(draft, route));
  const immediate = $derived(draft.timing.kind === 'immediate');

  const preview = new Resource(() => untrack(() => call('PreviewPlan', request)));
  const submission = new Submission();
  const refusal = $derived(submission.error ?? preview.error);
  const errorAt = (field: PlanField) => (refusal?.field === field ? refusal.message : undefined);

  $effect(() => {
    void request;
    submission.error = undefined;
    const afterTyping = setTimeout(preview.reload, TYPING_PAUSE_MS);
    const whileOpen = setInterval(preview.reload, PREVIEW_LIFE_MS);
    return () => [afterTyping, whileOpen].forEach(clearTimeout);
  });

  // What the operator has not changed follows the dock and the route: the same instant, the route's own altitude.
  let suggested = untrack(() => ({ zone, rthAltitude: firstRoute.rth_altitude }));
  $effect(() => {
    const next = { zone, rthAltitude: route?.rth_altitude ?? suggested.rthAltitude };
    untrack(() => {
      const suggestion = (zone: string) => ({ ...timingFor(seed.selection, zone, opened), kind: draft.timing.kind });
      const untouched = JSON.stringify(draft.timing) === JSON.stringify(suggestion(suggested.zone));
      if (untouched && next.zone !== suggested.zone) draft.timing = suggestion(next.zone);
      if (draft.rthAltitude === suggested.rthAltitude) draft.rthAltitude = next.rthAltitude;
    });
    suggested = next;
  });

  const create = () =>
    submission.run(async () => {
      const created = dock && route && (await confirmAndCreate(request, dock, route));
      if (!created) return;
      if (immediate) navigation.job = created.jobs[0]?.id;
      else toast.show(t('plan-created', { plan: request.name, count: created.jobs.length }));
      onclose();
    });
</script>

<Dialog title={t('plan-new')} size="large" {onclose} onsubmit={create}>
  <div class="columns">
    <FlightFields bind:draft {dock} {route} {errorAt} />
    <TriggerFields bind:draft {zone} {errorAt} />
    <JobPreview
      preview={preview.error ? undefined : preview.value}
      refused={preview.error !== undefined}
      error={PLAN_FIELDS.some(errorAt) ? undefined : refusal?.message}
      {immediate}
      {zone}
    />
  </div>
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t('cancel')}</button>
    <button class="button primary" aria-busy={submission.busy}>
      {immediate ? t('plan-launch') : t('plan-create')}
    </button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 464px minmax(0, 0.92fr);
    gap: 24px;
    min-height: 476px;
  }

  @media (width < 1100px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 464px;
    }

    .columns > :global(:last-child) {
      grid-column: 1 / -1;
    }
  }
</style>
