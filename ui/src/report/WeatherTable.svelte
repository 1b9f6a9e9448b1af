<script lang="ts">
  import type { FlightWeather, Rain } from '../api/types';
  import { t } from '../text';

  const { weather }: { weather: FlightWeather } = $props();
  const { at_launch: launch, strongest_wind_mps, heaviest_rain, coldest_c, hottest_c } = $derived(weather);

  const unknown = t('dock-not-reported');
  const wind = (speed: number | null = null) => (speed === null ? unknown : t('metres-per-second', { speed }));
  const rain = (rain: Rain | null = null) => (rain === null ? unknown : t('dock-rain-name', { rain }));
  const heat = (degrees: number | null = null) => (degrees === null ? unknown : t('health-degrees', { degrees }));

  const [low, high] = $derived([heat(coldest_c), heat(hottest_c)]);
  const rows = $derived([
    [t('dock-wind'), wind(launch?.wind_mps), wind(strongest_wind_mps)],
    [t('dock-rain'), rain(launch?.rain), rain(heaviest_rain)],
    [t('health-temperature'), heat(launch?.temperature_c), low === high ? low : t('report-range', { low, high })],
  ]);
</script>

<table>
  <thead>
    <tr><td></td><th scope="col">{t('report-at-launch')}</th><th scope="col">{t('report-worst')}</th></tr>
  </thead>
  <tbody>
    {#each rows as [label, atLaunch, worst] (label)}
      <tr><th scope="row">{label}</th><td>{atLaunch}</td><td>{worst}</td></tr>
    {/each}
  </tbody>
</table>
