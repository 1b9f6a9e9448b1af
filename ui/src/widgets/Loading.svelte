<script lang="ts">
  import { t } from '../text';
  import Spinner from './Spinner.svelte';
</script>

<p class="loading row soft" role="status"><Spinner />{t('loading')}</p>

<style>
  p {
    justify-content: center;
    margin: auto;
    padding: 24px;
    /* Most answers come sooner, and the words would only flicker. */
    animation: withheld 300ms;
  }
</style>
