<script lang="ts">
  import type { DockView, PlanView, RouteId, Serial } from '../api/types';
  import { docks, routes } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { toast } from '../state/toast.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import FieldNote from '../widgets/FieldNote.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import { confirmAndCopy } from './copies';

  const { plan, onclose }: { plan: PlanView; onclose: () => void } = $props();
  const id = $props.id();
  const others = $derived(docks.value?.filter(({ sn }) => sn !== plan.dock) ?? []);
  const chosen = $state<Record<Serial, RouteId>>({});
  const targets = $derived(
    others.flatMap((dock): [DockView, RouteId][] => {
      const route = chosen[dock.sn];
      return route ? [[dock, route]] : [];
    }),
  );
  const submission = new Submission();
  const refusedDock = $derived(targets[Number(/^plans\.(\d+)/.exec(submission.error?.field ?? '')?.[1])]?.[0].sn);

  function choose(dock: Serial, route: RouteId) {
    chosen[dock] = route;
    submission.error = undefined;
  }

  const copy = () =>
    submission.run(async () => {
      const created = await confirmAndCopy(plan, targets);
      if (!created) return;
      toast.show(t('copy-done', { plan: plan.name, count: created.plans.length }));
      onclose();
    });
</script>

<FormDialog
  title={t('copy-title', { plan: plan.name })}
  action={t('copy-confirm', { count: targets.length })}
  disabled={targets.length === 0}
  unsaved={targets.length > 0}
  busy={submission.busy}
  error={refusedDock ? undefined : submission.error?.message}
  {onclose}
  onsubmit={copy}
>
  <p>{t('copy-text')}</p>
  {#if plan.ends}<Callout tone="info" text={t('copy-ignores-end')} />{/if}
  <div class="docks">
    {#each others as { sn, name }, index (sn)}
      <label class="truncate" for="{id}-{index}">{name}</label>
      <div>
        <select
          id="{id}-{index}"
          aria-invalid={refusedDock === sn}
          aria-describedby="{id}-{index}-note"
          bind:value={() => chosen[sn] ?? '', (route) => choose(sn, route)}
          data-first-focus
        >
          <option value="">{t('copy-not-here')}</option>
          {#each routes.value ?? [] as route (route.id)}<option value={route.id}>{route.name}</option>{/each}
        </select>
        <FieldNote id="{id}-{index}-note" error={refusedDock === sn ? submission.error?.message : undefined} />
      </div>
    {/each}
  </div>
</FormDialog>

<style>
  .docks {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 8px 12px;
  }

  label {
    line-height: var(--control-height);
  }
</style>
