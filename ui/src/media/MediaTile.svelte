<script lang="ts">
  import File from '@lucide/svelte/icons/file';
  import Film from '@lucide/svelte/icons/film';
  import Image from '@lucide/svelte/icons/image';
  import { onMount } from 'svelte';
  import { bytesOf } from '../api/base64';
  import { call } from '../api/call';
  import type { JobId, MediaFileView } from '../api/types';
  import { t } from '../text';

  const { file, job }: { file: MediaFileView; job: JobId } = $props();
  let canvas: HTMLCanvasElement;
  let isDrawn = $state(false);

  const kind = $derived(file.name.split('.').pop()?.toUpperCase() ?? '');
  const Icon = $derived(/^(MP4|MOV)$/.test(kind) ? Film : /^(JPE?G|DNG|TIFF?)$/.test(kind) ? Image : File);
  const description = $derived.by(() => {
    const { name, position } = file;
    if (!position) return name;
    return t('media-taken-at', {
      name,
      latitude: position.latitude.toFixed(6),
      longitude: position.longitude.toFixed(6),
    });
  });

  async function draw() {
    const { jpeg } = await call('GetThumbnail', { id: file.id, job });
    if (!jpeg) return;
    const picture = await createImageBitmap(new Blob([bytesOf(jpeg)]));
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    picture.close();
    isDrawn = true;
  }

  // Without a thumbnail the icon stays.
  onMount(() => void draw().catch(() => undefined));
</script>

<li title={description}>
  <div class="soft" role="img" aria-label={description}>
    <canvas bind:this={canvas} class={{ drawn: isDrawn }}></canvas>
    {#if !isDrawn}<Icon /><span class="small truncate">{kind}</span>{/if}
  </div>
</li>

<style>
  div {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-radius: 5px;
    background: var(--neutral-wash);
  }

  span {
    max-width: 90%;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  canvas:not(.drawn) {
    display: none;
  }
</style>
