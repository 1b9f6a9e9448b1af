// Measures the start and the memory against the targets in docs/benchmarks.md.
// Needs a build: cargo build --release --features empty-window

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { Rig } from './harness/index.js';
import { TARGET } from './harness/paths.js';

const ROUNDS = 9;
const SETTLE_MS = 5000;
const [SORTIE, EMPTY] = ['sortie', 'empty-window'].map((name) => join(TARGET, 'release', name));

/** Three docks, each with two flights a day for 60 days. */
async function fill(rig) {
  const { program, api } = await rig.serve({ binary: SORTIE });
  const route = (await api.importRoute('Fence')).id;
  const from = new Date().toISOString().slice(0, 10);
  for (const sn of ['GATE', 'ROOF', 'YARD']) {
    await api.call('AddDock', { sn, name: sn, broker: 'built-in', zone: 'UTC' });
    const trigger = { kind: 'timed', repeat: { rrule: 'FREQ=DAILY;COUNT=60', from }, times: ['09:00', '15:00'] };
    await api.call('CreatePlan', { name: `Patrol ${sn}`, dock: sn, route, trigger });
  }
  await program.stop();
}

/** The proportional set size of a process group, in which shared pages count once. */
function megabytesOf(group) {
  const kilobytes = (pid) => {
    try {
      const [, , groupOfIt] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
      return Number(groupOfIt) === group
        ? Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`))[1])
        : 0;
    } catch {
      return 0;
    }
  };
  return readdirSync('/proc').reduce((sum, name) => sum + (/^\d+$/.test(name) ? kilobytes(name) : 0), 0) / 1024;
}

async function measure(rig, command, args) {
  const began = performance.now();
  const program = rig.spawn(command, args);
  await new Promise((resolve, reject) => {
    program.child.stderr.on('data', () => program.stderr.includes('the window is drawn') && resolve());
    program.child.on('close', () => reject(new Error(`${command} ended: ${program.stderr}`)));
  });
  const milliseconds = performance.now() - began;
  await sleep(SETTLE_MS);
  const megabytes = megabytesOf(program.child.pid);
  await program.stop();
  return { milliseconds, megabytes };
}

const rig = await Rig.start();
try {
  await fill(rig);
  const [empty, sortie] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    empty.push(await measure(rig, EMPTY, []));
    sortie.push(await measure(rig, SORTIE, ['--data', rig.data]));
  }
  const row = (figure, target) => {
    const [baseline, measured] = [empty, sortie].map(
      (rounds) => rounds.map((round) => round[figure]).sort((one, other) => one - other)[ROUNDS >> 1],
    );
    const ratio = Number((measured / baseline).toFixed(2));
    return { empty: Math.round(baseline), Sortie: Math.round(measured), ratio, target, met: ratio <= target };
  };
  console.table({ 'start, ms': row('milliseconds', 1.5), 'memory, MB': row('megabytes', 2) });
} finally {
  await rig.stop();
}
