/** A list of listeners. Unlike an EventTarget it makes no garbage, so it can fire every tick. */
export interface Signal {
  /** Gives the function that stops listening. */
  readonly listen: (listener: () => void) => () => void;
  readonly fire: () => void;
}

export const createSignal = (): Signal => {
  let listeners: readonly (() => void)[] = [];
  return {
    listen: (listener) => {
      listeners = [...listeners, listener];
      return () => (listeners = listeners.filter((other) => other !== listener));
    },
    fire: () => {
      for (let index = 0, all = listeners; index < all.length; index++) all[index]();
    },
  };
};
