<script lang="ts">
  import { t } from '../text';
</script>

<p class="small" role="note"><strong>{t('demo')}</strong> {t('demo-explained')}</p>

<style>
  p {
    flex: none;
    padding: 3px 16px;
    background: repeating-linear-gradient(-45deg, #f8d567 0 12px, #f4ca47 12px 24px);
    color: #2b2100;
    font-weight: 520;
    text-align: center;
  }

  strong {
    margin-inline-end: 6px;
    font-weight: 800;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
</style>
