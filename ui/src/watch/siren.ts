const RATE_HZ = 44_100;
const BEEPS_HZ = [960, 720, 960, 720];
const BEEP_S = 0.25;
const FADE_S = 0.01;
const LOUDNESS = 0.6;
export const SIREN_ROUND_S = 2;

/** Four beeps and a pause. */
function round(): AudioBuffer {
  const buffer = new AudioBuffer({ length: SIREN_ROUND_S * RATE_HZ, sampleRate: RATE_HZ });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time_s = index / RATE_HZ;
    const pitch_hz = BEEPS_HZ[Math.floor(time_s / BEEP_S)] ?? 0;
    const into_s = time_s % BEEP_S;
    const fade = Math.min(1, into_s / FADE_S, (BEEP_S - into_s) / FADE_S);
    samples[index] = LOUDNESS * fade * Math.sin(2 * Math.PI * pitch_hz * into_s);
  }
  return buffer;
}

/** Sounds until the returned function is called. It needs no timer, which a hidden page would slow down. */
export function soundSiren(): () => void {
  const context = new AudioContext();
  const source = new AudioBufferSourceNode(context, { buffer: round(), loop: true });
  source.connect(context.destination);
  source.start();
  return () => void context.close();
}
