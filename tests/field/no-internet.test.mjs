// From first start to photos on disk, on a network that holds a laptop, a dock and no way out.

import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { Api } from '../window/harness/api.js';
import { SORTIE, SORTIE_SIM } from '../window/harness/paths.js';
import { until } from '../window/harness/until.js';
import { LAPTOP_ADDRESS, layCable, LINK, SUBNET } from './lan.mjs';

const DOCK = 'FIELD1';
const PHOTOS = 3;
const OTHER_ADDRESS = '192.168.8.31';

async function startStation(t, laptop) {
  const data = mkdtempSync(join(tmpdir(), 'sortie-field-'));
  laptop.start(SORTIE, 'serve', '--data', data);
  t.after(() => rmSync(data, { recursive: true }));
  const api = new Api(data);
  await until('the station', () => api.call('GetStation'));
  return api;
}

/** Types into the dock what the guide shows, and nothing else. */
function install(dock, { gateway_address, access, organisation }) {
  const options = {
    sn: DOCK,
    broker: gateway_address,
    username: access.username,
    password: access.password,
    join: `${organisation.id}:${organisation.binding_code}`,
    photos: PHOTOS,
    'flight-s': 1,
  };
  dock.start(SORTIE_SIM, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`));
}

async function flyAndFindPhotos(api, route) {
  const plan = { name: 'Fence', dock: DOCK, route: route.id, trigger: { kind: 'immediate' } };
  const [{ id }] = (await api.call('CreatePlan', plan)).jobs;
  await api.jobIn(id, 'succeeded');
  const { folder } = await until('every file of the flight', async () => {
    const media = await api.call('GetJobMedia', { id });
    assert.deepEqual([media.received, media.expected], [PHOTOS + 1, PHOTOS + 1]);
    return media;
  });

  assert.ok(folder.startsWith(api.dataFolder), folder);
  const contents = (ending, encoding) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(join(folder, name), encoding));
  const photos = contents('.jpeg', 'hex');
  assert.equal(new Set(photos).size, PHOTOS);
  for (const photo of photos) assert.ok(photo.startsWith('ffd8') && photo.endsWith('ffd9'), 'a whole JPEG');
  assert.equal(contents('.MRK', 'utf8')[0].match(/,Lat/g).length, PHOTOS);
}

test('a laptop with no internet joins a dock, flies it, keeps its photos and notices a new address', async (t) => {
  const { laptop, dock } = await layCable(t);
  for (const host of [laptop, dock]) assert.deepEqual(host.destinations(), [SUBNET]);
  const api = await startStation(t, laptop);
  const warnings = async () => (await api.call('GetStation')).warnings;

  const { choices } = await api.call('GetNetwork');
  assert.deepEqual(choices, [{ interface: LINK, address: LAPTOP_ADDRESS, brokers: [] }]);
  await api.call('SetNetwork', { address: choices[0].address });
  await api.call('SetOrganisation', { app_id: '123456', app_key: 'a key', app_license: 'a licence' });
  await api.call('AddDock', { sn: DOCK, name: 'Field dock', broker: 'built-in', zone: 'UTC' });

  install(dock, await api.call('GetJoining', { sn: DOCK }));
  // A new dock's clock is an hour out, so the last stage shows that the laptop's time reached it.
  await until('all five stages', async () => {
    const { stages } = await api.call('GetJoining', { sn: DOCK });
    const progress = stages.map((stage) => stage.progress);
    assert.deepEqual(progress, Array(5).fill('done'));
    return true;
  });
  const route = await api.importRoute('Fence');
  await flyAndFindPhotos(api, route);

  const addressWarning = async () => (await warnings()).find((warning) => warning.code.startsWith('address_'));
  assert.equal(await addressWarning(), undefined);
  laptop.setAddress(OTHER_ADDRESS);
  await until('a warning', async () => (await addressWarning()).code === 'address_changed');
  const { message } = await addressWarning();
  assert.ok(message.includes(LAPTOP_ADDRESS) && message.includes(OTHER_ADDRESS), message);

  laptop.setAddress(LAPTOP_ADDRESS);
  await until('the warning to clear', async () => !(await addressWarning()));
  const restored = Date.now();
  await until('the dock to be heard again', async () => {
    const [{ online, last_heard }] = await api.call('ListDocks');
    return online && Date.parse(last_heard) > restored;
  });
  await flyAndFindPhotos(api, route);
});
