// A laptop and a dock on one cable. This process's network namespace is the laptop, and a second one is the dock.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';

export const LINK = 'lan';
export const SUBNET = '192.168.8.0/24';
export const LAPTOP_ADDRESS = '192.168.8.20';
const DOCK_ADDRESS = '192.168.8.50';

class Host {
  /** `entry` is the command line that runs a program on this host. */
  constructor(t, entry) {
    this.t = t;
    this.entry = entry;
  }

  ip(words) {
    const [program, ...rest] = [...this.entry, 'ip', '-json', ...words.split(' ')];
    return JSON.parse(execFileSync(program, rest, { encoding: 'utf8' }) || '[]');
  }

  setAddress(address) {
    this.ip(`-4 address flush dev ${LINK}`);
    this.ip(`address add ${address}/24 dev ${LINK}`);
  }

  /** Where any routing table sends packets, apart from this host and its own link. */
  destinations() {
    const routes = ['-4', '-6'].flatMap((family) => this.ip(`${family} route show table all`));
    const isOwn = (route) => ['local', 'broadcast', 'multicast'].includes(route.type) || route.dst === 'fe80::/64';
    return routes.filter((route) => !isOwn(route)).map((route) => route.dst);
  }

  /** Runs a program until the test ends, with no desktop or keyring to find. */
  start(...command) {
    const [program, ...rest] = [...this.entry, ...command];
    const child = spawn(program, rest, { env: { PATH: process.env.PATH }, stdio: ['pipe', 'pipe', 'inherit'] });
    const ended = once(child, 'close');
    this.t.after(async () => {
      child.kill('SIGKILL');
      await ended;
    });
    child.stdout.resume();
    return child;
  }
}

export async function layCable(t) {
  const laptop = new Host(t, []);
  assert.deepEqual(laptop.destinations(), [], 'This test rewires its network. Run it with scripts/test-field.');

  const keeper = laptop.start('unshare', '--net', 'sh', '-c', 'echo ready && exec cat');
  await once(keeper.stdout, 'data');
  const dock = new Host(t, ['nsenter', '--net', '--target', String(keeper.pid)]);
  laptop.ip(`link add ${LINK} type veth peer name ${LINK} netns ${keeper.pid}`);
  for (const host of [laptop, dock]) {
    host.ip('link set lo up');
    host.ip(`link set ${LINK} up`);
  }
  laptop.setAddress(LAPTOP_ADDRESS);
  dock.setAddress(DOCK_ADDRESS);
  return { laptop, dock };
}
