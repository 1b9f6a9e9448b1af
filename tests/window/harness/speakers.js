import { until } from './until.js';

const RATE_HZ = 8000;
/** Longer than any pause within the alarm's sound. */
const SILENCE_BYTES = 1.25 * RATE_HZ * 2;

/** A sound server of the test's own, and a recording of all that is played on it. */
export async function startSpeakers(rig) {
  const modules = ['--load=module-native-protocol-unix', '--load=module-null-sink'];
  rig.spawn('pulseaudio', ['-n', '--exit-idle-time=-1', ...modules]);
  await until('PulseAudio', async () => (await rig.run('pactl', ['list', 'short', 'sinks'])).includes('null'));
  const format = ['--format=s16le', `--rate=${RATE_HZ}`, '--channels=1', '--latency-msec=100'];
  const recorder = rig.spawn('parec', ['--device=null.monitor', ...format]);
  const untilRecorded = (what, holds) => {
    const from = recorder.stdout.length;
    return until(what, () => holds(recorder.stdout.slice(from)));
  };
  return {
    hasSounded: () => /[^\0]/.test(recorder.stdout),
    untilSound: () => untilRecorded('a sound', (samples) => /[^\0]/.test(samples)),
    untilSilence: () => untilRecorded('silence', (samples) => samples.endsWith('\0'.repeat(SILENCE_BYTES))),
  };
}
