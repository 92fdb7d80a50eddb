/** Plays the session's sounds. With no device, a browser plays them to nobody. */

const LOUDEST_SAMPLE = 2 ** 15;
/** A running context keeps the device awake, and a phone's battery with it. */
const MS_KEPT_RUNNING = 20_000;

let context: AudioContext | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function playSound(sampleRate: number, samples: number[]): void {
  context ??= new AudioContext();
  void context.resume();
  const buffer = new AudioBuffer({ sampleRate, length: samples.length });
  buffer.getChannelData(0).set(samples.map((sample) => sample / LOUDEST_SAMPLE));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  clearTimeout(timer);
  timer = setTimeout(() => context?.suspend(), MS_KEPT_RUNNING);
}
