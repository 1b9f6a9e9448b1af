import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { Api } from './api.js';
import { App } from './app.js';
import { Broker } from './broker.js';
import { Desktop } from './desktop.js';
import { SORTIE, SORTIE_SIM } from './paths.js';
import { Program } from './program.js';
import { until } from './until.js';

/** Everything that one test starts, in a folder and on a desktop of its own. */
export class Rig {
  folder = mkdtempSync(join(tmpdir(), 'sortie-window-'));
  data = join(this.folder, 'data');
  desktop = new Desktop(this);
  /** All that programs get of an environment, so that the user's settings cannot change a result. */
  env = {
    PATH: `${process.env.PATH}:/usr/sbin`,
    HOME: this.#newFolder('home'),
    TMPDIR: this.#newFolder('tmp'),
    XDG_RUNTIME_DIR: this.#newFolder('run'),
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    NO_AT_BRIDGE: '1',
    RUST_LOG: process.env.RUST_LOG,
  };
  #programs = [];

  /** Stops with the test `t`, and shows the logs if that failed. With no `t`, call `stop`. */
  static async start(t, { notificationService = true } = {}) {
    const rig = new Rig();
    t?.after(async () => {
      if (t.passed === false) await rig.#leaveEvidence(t.name);
      await rig.stop();
    });
    await rig.desktop.start();
    if (notificationService) await rig.desktop.startNotificationService();
    return rig;
  }

  /** Takes `{ name, username, password }`, each optional. */
  async startBroker(options) {
    const broker = await Broker.create(this, options);
    await broker.start();
    return broker;
  }

  /** A simulated dock whose flights take 3 s. `options` are those of `sortie-sim --help`: `{ outcome: 314013 }`. */
  startDock({ url, username, password }, sn, options) {
    const given = Object.entries({ broker: url, sn, username, password, 'flight-s': 3, ...options });
    const asFlag = ([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, ...[value].flat().map(String)]);
    return this.spawn(SORTIE_SIM, given.filter(([, value]) => value !== undefined).flatMap(asFlag));
  }

  /** Opens the window, by default on the rig's data folder, so that a second call is a restart. */
  async openApp({ data = this.data, env, files = [] } = {}) {
    const app = await App.open(this, ['--data', data, ...files], env);
    return Object.assign(app, { api: new Api(data) });
  }

  async openDemo({ env, args = [] } = {}) {
    const app = await App.open(this, ['demo', ...args], env);
    const folder = readdirSync(this.env.TMPDIR).find((name) => name.startsWith('sortie-demo-'));
    return Object.assign(app, { api: new Api(join(this.env.TMPDIR, folder)) });
  }

  /** `sortie serve`, once it answers: `program` and `api`. */
  async serve({ data = this.data, env, binary = SORTIE } = {}) {
    const [program, api] = [this.spawn(binary, ['serve', '--data', data], env), new Api(data)];
    await until('the server', () => api.call('GetStation'));
    return { program, api };
  }

  /** Stands in for the programs that open files and folders. Returns a function that waits for the path that one got. */
  catchOpening() {
    const [programs, opened] = [this.#newFolder('programs'), join(this.folder, 'opened')];
    writeFileSync(join(programs, 'xdg-open'), `#!/bin/sh\nprintf %s "$1" > '${opened}'\n`, { mode: 0o755 });
    this.env.PATH = `${programs}:${this.env.PATH}`;
    return () => until('something to be opened', () => readFileSync(opened, 'utf8'));
  }

  /** The log goes too, since a young database is whole in its log. Sortie must have stopped. */
  damageDatabase() {
    writeFileSync(join(this.data, 'sortie.db'), 'Not a database. '.repeat(1000));
    rmSync(join(this.data, 'sortie.db-wal'), { force: true });
  }

  /** Sortie with no WebDriver. */
  launch(args, env) {
    return this.spawn(SORTIE, args, env);
  }

  spawn(command, args, env) {
    const program = new Program(command, args, { ...this.env, ...env });
    this.#programs.push(program);
    return program;
  }

  /** Runs a command to its end, and returns what it printed. */
  async run(command, args) {
    const { stdout } = await promisify(execFile)(command, args, { env: this.env, timeout: 30_000 });
    return stdout.trim();
  }

  async stop() {
    for (const program of this.#programs.toReversed()) await program.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async #leaveEvidence(testName) {
    for (const { name, stderr } of this.#programs.filter((program) => program.stderr)) {
      console.error(`--- ${name}\n${stderr.slice(-3000)}`);
    }
    console.error(await this.desktop.screenshot(`failed-${testName.replace(/\W+/g, '-')}`).catch(String));
  }

  #newFolder(name) {
    const folder = join(this.folder, name);
    mkdirSync(folder, { mode: 0o700 });
    return folder;
  }
}
