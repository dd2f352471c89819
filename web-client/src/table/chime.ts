const notesHz = [587.33, 880];
const apartSeconds = 0.13;
const ringSeconds = 0.7;
const loudness = 0.18;

/** Two rising notes, like a small bell. A browser keeps silent until its page has been touched. */
export function chime(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = new AudioContext();
  notesHz.forEach((frequency, index) => {
    const start = audio.currentTime + index * apartSeconds;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + ringSeconds);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + ringSeconds);
  });
  // An open context keeps the sound card awake, and one that was refused would ring later.
  setTimeout(() => void audio.close(), 2000 * ringSeconds);
}
