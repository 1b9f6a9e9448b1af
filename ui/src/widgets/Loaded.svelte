<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import Callout from './Callout.svelte';
  import Loading from './Loading.svelte';

  const { resource, children }: { resource: Resource<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if resource.error}
  <Callout tone="danger" text={resource.error.message}>
    <button type="button" class="button" onclick={resource.reload}>{t('try-again')}</button>
  </Callout>
{/if}
{#if resource.value !== undefined}
  {@render children(resource.value)}
{:else if !resource.error}
  <Loading />
{/if}
