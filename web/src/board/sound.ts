/** Synthesised sound, and a touch of vibration. */
import { afterFrame } from "../ui/frames.ts";
import { soundOn, vibrationOn } from "../ui/look.ts";

const PENTATONIC = [0, 2, 4, 7, 9];
const LOWEST_HZ = 262;
const HIGHEST_STEP = 16;
/** A running audio context keeps the device awake, so it rests between bursts of play. */
const REST_AFTER_MS = 5000;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let restTimer = 0;

const allowed = () => navigator.userActivation?.hasBeenActive !== false;

function audio(): AudioContext | undefined {
  if (!soundOn.value || !allowed() || typeof AudioContext === "undefined") return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => context?.suspend(), REST_AFTER_MS);
  return context;
}

/** Safari only lets sound start just after a touch. This waits for the frame that answers it. */
export function wakeSound(): void {
  if (context?.state !== "running") afterFrame(audio);
}

function envelope(output: AudioContext, start: number, volume: number, seconds: number): GainNode {
  const gain = output.createGain();
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(output.destination);
  return gain;
}

function note(step: number, after = 0, volume = 0.16, seconds = 0.45): void {
  const output = audio();
  if (!output) return;
  const octave = Math.floor(step / 5);
  const start = output.currentTime + after;
  const tone = output.createOscillator();
  tone.type = "triangle";
  tone.frequency.value = LOWEST_HZ * 2 ** (octave + (PENTATONIC[step - octave * 5] ?? 0) / 12);
  tone.connect(envelope(output, start, volume, seconds));
  tone.start(start);
  tone.stop(start + seconds);
}

/** Card on card. */
function flick(after = 0, volume = 0.2): void {
  const output = audio();
  if (!output) return;
  if (!noise) {
    noise = output.createBuffer(1, output.sampleRate / 10, output.sampleRate);
    noise.copyToChannel(
      noise.getChannelData(0).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  const start = output.currentTime + after;
  const source = new AudioBufferSourceNode(output, { buffer: noise });
  const filter = new BiquadFilterNode(output, { type: "bandpass", frequency: 2400, Q: 0.7 });
  source.connect(filter).connect(envelope(output, start, volume, 0.09));
  source.start(start);
}

function buzz(pattern: number | number[]): void {
  if (vibrationOn.value && allowed()) navigator.vibrate?.(pattern);
}

const run = (steps: number[], gap: number) => {
  for (const [index, step] of steps.entries()) note(step, 0.1 + index * gap, 0.12, 0.7);
};

export const sounds = {
  move(streak: number): void {
    flick();
    if (streak) note(Math.min(streak - 1, HIGHEST_STEP));
    buzz(8);
  },
  undo: () => flick(0, 0.12),
  deal(): void {
    for (let index = 0; index < 8; index++) flick(index * 0.075, 0.09);
  },
  refuse(): void {
    note(-5, 0, 0.2, 0.16);
    buzz([14, 50, 14]);
  },
  cheer(): void {
    run([10, 12, 13], 0.07);
    buzz(24);
  },
  stuck: () => run([3, 1, -1], 0.16),
  win(): void {
    run([5, 7, 8, 10, 12, 13, 15], 0.1);
    buzz([20, 60, 20, 60, 50]);
  },
};
