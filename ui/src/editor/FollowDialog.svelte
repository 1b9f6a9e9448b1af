<script lang="ts">
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';

  interface Props {
    /** How many jobs wait to fly the route. */
    jobs: number;
    onanswer: (follow: boolean) => void;
    onclose: () => void;
  }

  const { jobs, onanswer, onclose }: Props = $props();
</script>

<Dialog title={t('editor-follow-title')} role="alertdialog" {onclose}>
  <p>{t('editor-follow-text', { jobs })}</p>
  <p>{t('editor-follow-past')}</p>
  {#snippet footer()}
    <button type="button" class="button" data-first-focus onclick={onclose}>{t('go-back')}</button>
    <button type="button" class="button" onclick={() => onanswer(false)}>{t('editor-follow-no')}</button>
    <button type="button" class="button primary" onclick={() => onanswer(true)}>{t('editor-follow-yes')}</button>
  {/snippet}
</Dialog>
