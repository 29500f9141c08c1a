declare global {
  var spied: { faults: string[]; loudest: number };
}

/** Runs in the page, before the game: notes every fault, and how loud the speakers have been. */
export const spy = () => {
  const { faults } = (window.spied = { faults: [] as string[], loudest: 0 });
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) => faults.push(effectiveDirective));
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener('error', ({ message }) => faults.push(`${String(url)}: ${message}`));
    }
  };

  const { connect } = AudioNode.prototype as unknown as Record<string, Function>;
  AudioNode.prototype.connect = function (this: AudioNode, ...links: unknown[]) {
    if (links[0] === this.context.destination) {
      const meter = new AnalyserNode(this.context);
      const samples = new Float32Array(meter.fftSize);
      connect.call(this, meter);
      setInterval(() => {
        meter.getFloatTimeDomainData(samples);
        spied.loudest = Math.max(spied.loudest, ...samples);
      }, 100);
    }
    return connect.apply(this, links);
  };
};
