import { spawn } from 'node:child_process';
import { basename } from 'node:path';

import { until } from './until.js';

const running = new Set();
process.on('exit', () => running.forEach((program) => program.signal('SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** A child process in a group of its own, so that stopping it also stops what it started. */
export class Program {
  stdout = '';
  stderr = '';
  /** `{ code, signal }` once it has ended. */
  ending;

  constructor(command, args, env) {
    this.name = basename(command);
    this.child = spawn(command, args, { env, detached: true });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.child.on('exit', (code, signal) => (this.ending = { code, signal }));
    this.child.on('error', (error) => {
      this.stderr += error.message;
      this.ending = { code: null, signal: null };
    });
    running.add(this);
  }

  async firstLine() {
    return until(`a line from ${this.name}`, () => this.stdout.match(/^(.+)\n/)?.[1]);
  }

  async exitCode() {
    return (await until(`${this.name} to end`, () => this.ending)).code;
  }

  tell(line) {
    this.child.stdin.write(`${line}\n`);
  }

  signal(name) {
    try {
      if (this.child.pid) process.kill(-this.child.pid, name);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }

  async stop() {
    if (!running.has(this)) return;
    this.child.kill('SIGTERM');
    await until(`${this.name} to stop`, () => this.ending, { seconds: 10 }).catch(() => {});
    this.signal('SIGKILL');
    running.delete(this);
  }
}
