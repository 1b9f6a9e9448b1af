// The live view, with nginx as the streaming server and ffmpeg's test picture as the camera.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Rig, until } from './harness/index.js';
import { startStreamingServer } from './harness/streaming.js';
import { violations } from './page/axe.js';
import { openSite } from './page/site.js';

/** Whether the screen shows the test picture's colour bars where the video is. */
async function showsColourBars(rig, app) {
  const shot = join(rig.folder, 'video.png');
  writeFileSync(shot, await app.driver.findElement({ css: 'video' }).takeScreenshot(), 'base64');
  const toPureColours = '-sample 32x18! -alpha off -channel RGB -threshold 50% txt:'.split(' ');
  const colours = await rig.run('convert', [shot, ...toPureColours]);
  return ['red', 'lime', 'blue', 'yellow', 'cyan', 'magenta'].every((colour) => colours.includes(` ${colour}`));
}

test('a flight shows its telemetry, controls and video, which stops when nobody watches', async (t) => {
  const rig = await Rig.start(t);
  const opened = rig.catchOpening();
  const server = await startStreamingServer(rig);
  const untilPushed = (names) => until(`the streams "${names}"`, async () => (await server.streams()) === names);
  const { app, page, broker, plan } = await openSite(rig, { docks: { GATE1: { camera: true, 'flight-s': 300 } } });
  await plan('Patrol', { kind: 'immediate' });

  await page.go('Docks');
  await page.press('Live view');
  await page.see('Video needs a streaming server');
  await page.press('Open Settings');
  await page.fill({ 'Push address': server.pushUrl, 'Play address': server.playUrl });
  await page.click({ css: 'section[aria-label="Live video"] .primary' });
  await page.see('Video settings saved');
  await app.screenshot('live-settings');

  await page.go('Docks');
  await page.see('Live view');
  await app.screenshot('live-dock');
  await page.press('Live view');
  await untilPushed('GATE1-aircraft');
  await until('a frame of the test video', () => showsColourBars(rig, app));
  const playedS = () => app.driver.executeScript(() => document.querySelector('video').currentTime);
  const firstS = await playedS();
  await until('the video to run on', async () => (await playedS()) > firstS + 3);
  await page.see(/Height\s+\d+ m[^]*Battery\s+\d+%/, '[aria-label=Telemetry]');
  assert.deepEqual(await violations(app.driver), []);
  await app.screenshot('live-view');
  const tryAnotherServer = (address, done) => {
    document.addEventListener('securitypolicyviolation', (violation) => done(violation.effectiveDirective));
    fetch(address).catch(() => {});
  };
  assert.equal(await app.driver.executeAsyncScript(tryAnotherServer, `http://127.0.0.1:${broker.port}`), 'connect-src');

  await page.press('Pause');
  await page.answer('Pause the flight?', 'Pause');
  await page.see('Paused', '[aria-label=Flight]');
  await page.press('Dock camera');
  await untilPushed('GATE1-dock');
  await rig.desktop.xdotool('windowminimize', app.windowId);
  await untilPushed('');
  await rig.desktop.xdotool('windowactivate', app.windowId);
  await untilPushed('GATE1-dock');
  await page.press('Close live view');
  await untilPushed('');

  // No webview plays RTMP.
  await app.api.call('SetStreaming', { push_url: server.pushUrl, play_url: server.pushUrl });
  await page.press('Live view');
  await page.see('This window cannot play the video');
  await app.screenshot('live-fallback');
  await page.press('Open in the system’s player');
  const address = server.pushUrl.replace('{stream}', 'GATE1-dock');
  assert.equal(readFileSync(await opened(), 'utf8'), `#EXTM3U\n${address}\n`);
  await untilPushed('GATE1-dock');
  await page.press('Stop the video');
  await untilPushed('');
});
