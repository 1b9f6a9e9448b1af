<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { DockView, RouteView } from '../api/types';
  import { unaccepted } from '../findings/findings';
  import { earlierVersions } from '../routes/versions';
  import { navigation } from '../state/navigation.svelte';
  import { Resource } from '../state/resource.svelte';
  import { docks, routes } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { toast } from '../state/toast.svelte';
  import StepsDialog from '../steps/StepsDialog.svelte';
  import { allSteps } from '../steps/tree';
  import { t } from '../text';
  import FormDialog from '../widgets/FormDialog.svelte';
  import { confirmAndCreate } from './create';
  import { newDraft, requestOf, type Draft, type PlanSeed } from './draft';
  import { draftOfEdit } from './editing';
  import { shownAt, type PlanField } from './fields';
  import FlightFields from './FlightFields.svelte';
  import JobPreview from './JobPreview.svelte';
  import { movedToFree } from './moving';
  import { faultOf } from './repeat';
  import TermsFields from './TermsFields.svelte';
  import { hasTimes, timingFor } from './timing';
  import TriggerFields from './TriggerFields.svelte';

  const TYPING_PAUSE_MS = 250;
  /** Times slip into the past, and docks come and go, while the form is open. */
  const PREVIEW_LIFE_MS = 5000;

  interface Props {
    seed: PlanSeed;
    firstDock: DockView;
    firstRoute: RouteView;
    onclose: () => void;
  }

  const { seed, firstDock, firstRoute, onclose }: Props = $props();
  const opened = Date.now();
  const edit = untrack(() => seed.edit);
  let draft = $state<Draft>(
    untrack(() =>
      edit ? draftOfEdit(edit) : newDraft(firstDock.sn, firstRoute, timingFor(seed.selection, firstDock.zone, opened)),
    ),
  );

  const dock = $derived(docks.value?.find(({ sn }) => sn === draft.dock));
  // An edit leaves a plan on the version that it flies.
  const kept = new Resource(() => earlierVersions(edit ? [edit.plan.route] : []));
  void kept.reload();
  const earlier = $derived(kept.value ?? []);
  const route = $derived([...(routes.value ?? []), ...earlier].find(({ id }) => id === draft.route));
  const zone = $derived(dock?.zone ?? firstDock.zone);
  const request = $derived(requestOf(draft, route, edit?.scope));
  const immediate = $derived(draft.timing.kind === 'immediate');
  const unfinished = $derived(hasTimes(draft.timing.kind) && faultOf(draft.repeat) !== undefined);

  let editingSteps = $state(false);

  const preview = new Resource(() => untrack(() => call('PreviewPlan', request)));
  const submission = new Submission();
  const refusal = $derived(unfinished ? undefined : (submission.error ?? preview.error));
  const errorAt = (field: PlanField) => (shownAt(refusal?.field) === field ? refusal?.message : undefined);

  $effect(() => {
    void request;
    submission.error = undefined;
    const afterTyping = setTimeout(preview.reload, TYPING_PAUSE_MS);
    const whileOpen = setInterval(preview.reload, PREVIEW_LIFE_MS);
    return () => [afterTyping, whileOpen].forEach(clearTimeout);
  });

  // What the operator has not changed follows the dock and the route: the same instant, the route's own altitude.
  let suggested = untrack(() => ({ zone, rthAltitude: firstRoute.rth_altitude, route: draft.route }));
  $effect(() => {
    const next = { zone, rthAltitude: route?.rth_altitude ?? suggested.rthAltitude, route: draft.route };
    untrack(() => {
      const suggestion = (zone: string) => ({ ...timingFor(seed.selection, zone, opened), kind: draft.timing.kind });
      const untouched = JSON.stringify(draft.timing) === JSON.stringify(suggestion(suggested.zone));
      if (!edit && untouched && next.zone !== suggested.zone) draft.timing = suggestion(next.zone);
      if (next.route !== suggested.route && draft.rthAltitude === suggested.rthAltitude)
        draft.rthAltitude = next.rthAltitude;
    });
    suggested = next;
  });

  const create = () =>
    submission.run(async () => {
      if (unfinished) return;
      const created = dock && route && (await confirmAndCreate(request, dock, route));
      if (!created) return;
      if (immediate || edit) navigation.job = created.jobs[0]?.id;
      const isBlocked =
        created.jobs.length > 0 ? created.jobs.some(({ blocked }) => blocked) : unaccepted(created.findings).length > 0;
      if (isBlocked) toast.show(t('plan-saved-blocked', { plan: request.name }));
      else if (edit) toast.show(t('plan-edited', { plan: request.name }));
      else if (request.trigger.kind === 'on_demand') toast.show(t('demand-created', { plan: request.name }));
      else if (!immediate) toast.show(t('plan-created', { plan: request.name, count: created.jobs.length }));
      onclose();
    });
</script>

<FormDialog
  title={edit ? t('plan-edit-title', { scope: edit.scope.kind }) : t('plan-new')}
  size="large"
  action={immediate ? t('plan-launch') : edit ? t('save-changes') : t('plan-create')}
  busy={submission.busy}
  {onclose}
  onsubmit={create}
>
  <div class="columns">
    <div class="stack">
      <FlightFields bind:draft {dock} {route} {earlier} {errorAt} />
      <TermsFields bind:draft {dock} {errorAt} />
    </div>
    <TriggerFields bind:draft {zone} {errorAt} />
    <JobPreview
      preview={preview.error || unfinished ? undefined : preview.value}
      refused={unfinished || preview.error !== undefined}
      error={shownAt(refusal?.field) ? undefined : refusal?.message}
      kind={draft.timing.kind}
      {zone}
      avoiding={(conflict) => movedToFree(draft, conflict, zone)}
      onchange={(changed) => (draft = changed)}
    />
  </div>
  {#snippet tools()}
    <button type="button" class="button" onclick={() => (editingSteps = true)}>
      <ListChecks />{t('steps-open', { count: allSteps(draft.steps).length })}
    </button>
  {/snippet}
</FormDialog>
{#if editingSteps}
  <StepsDialog
    plan={request}
    initial={draft.steps}
    onsave={(steps) => (draft.steps = steps)}
    onclose={() => (editingSteps = false)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 484px minmax(0, 0.92fr);
    gap: 24px;
    min-height: 476px;
  }

  /* Still side by side: the preview holds the refusals, which must not be out of sight. */
  @media (width < 1100px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 424px minmax(0, 0.85fr);
      gap: 14px;
      min-height: 0;
    }
  }
</style>
