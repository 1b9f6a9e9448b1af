import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { ROUTE_FILE } from './paths.js';
import { until } from './until.js';

/** The station's HTTP API, to set the scene and to check what the window did. */
export class Api {
  constructor(dataFolder) {
    this.dataFolder = dataFolder;
  }

  /** Any request of the typed API: `call('GetJob', { id })`. Throws a refusal, with its `code` and `field`. */
  async call(method, params = {}) {
    const { url, token } = JSON.parse(readFileSync(join(this.dataFolder, 'api.json'), 'utf8'));
    const response = await fetch(`${url}/v1/call`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ method, params }),
    });
    const answer = await response.json();
    if (!response.ok) throw Object.assign(new Error(), answer.error);
    return answer;
  }

  /** Adds a running dock, and its broker if that is new, and waits until it is online. */
  async addDock(broker, sn, name, zone = 'UTC') {
    if (!(await this.call('ListBrokers')).some((known) => known.name === broker.name)) {
      const { name, url, username, password } = broker;
      await this.call('AddBroker', { name, url, username, password });
    }
    await this.call('AddDock', { sn, name, broker: broker.name, zone });
    const isOnline = (dock) => dock.sn === sn && dock.online;
    return until(`${name} to be online`, async () => (await this.call('ListDocks')).find(isOnline));
  }

  importRoute(name, file = ROUTE_FILE) {
    return this.call('ImportRoute', { name, file: readFileSync(file, 'base64') });
  }

  /** Waits until every dock could fly again. */
  untilIdle() {
    const isIdle = ({ readings }) => readings.mode === 'idle';
    return until('the docks to be idle', async () => (await this.call('ListDocks')).every(isIdle));
  }

  /** Waits until the job is in the state, and returns it. */
  jobIn(id, state, options) {
    const probe = async () => {
      const job = await this.call('GetJob', { id });
      if (job.state !== state) throw new Error(`It is ${job.state}: ${job.reason}`);
      return job;
    };
    return until(`a job to be ${state}`, probe, options);
  }
}

/** A trigger for one flight in so many seconds, at a dock in UTC. */
export function timedIn(seconds) {
  const [day, time] = new Date(Date.now() + seconds * 1000).toISOString().split(/[T.]/);
  return { kind: 'timed', days: [day], times: [time] };
}
