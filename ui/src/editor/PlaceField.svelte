<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../text';
  import Field from '../widgets/Field.svelte';
  import type { Place } from './design';
  import { formatPlace, parsePlace } from './places';

  interface Props {
    label: string;
    /** The place to change. Without one, the field adds places. */
    place?: Place;
    onplace: (place: Place) => void;
  }

  const { label, place, onplace }: Props = $props();
  let text = $derived(place ? formatPlace(place) : '');
  let refused = $state<string>();

  function commit() {
    const typed = parsePlace(text);
    refused = typed ? undefined : text;
    if (!typed) return;
    onplace(typed);
    if (!place) text = '';
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!place) commit();
  }
</script>

<form onsubmit={submit} autocomplete="off">
  <Field {label} error={refused === text ? t('editor-position-wrong') : undefined}>
    {#snippet children(control)}
      <div class="row">
        <input
          {...control}
          bind:value={text}
          placeholder={t('editor-position-placeholder')}
          onchange={place && commit}
        />
        {#if !place}<button class="button square" aria-label={t('add')} title={t('add')}><Plus /></button>{/if}
      </div>
    {/snippet}
  </Field>
</form>

<style>
  input {
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
</style>
