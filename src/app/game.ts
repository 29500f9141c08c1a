/** What the app needs of a mode in order to play it. */
import type { ComponentChild } from 'preact';
import type { Buttons } from '../platform/input/buttons';
import type { PointerListener, Pointers } from '../platform/input/pointers';
import type { Layout } from '../view/layout';
import type { Scene } from '../view/renderer';
import type { App } from './app';
import type { Session } from './session';
import type { Settings } from './settings/settings';

export type Device = 'touch' | 'mouse' | 'keys' | 'pad';

export interface Input {
  readonly pointers: Pointers;
  readonly buttons: Buttons;
  /** The one that was used last. */
  device: Device;
  /** While set, it takes the next key or button, and nothing else hears of that. */
  capture: ((code: string) => void) | null;
  readonly settings: () => Settings;
  readonly layout: () => Layout;
}

/** Turns input into commands. It hears nothing unless the run is in play. */
export interface Controls extends PointerListener {
  /** A key or a gamepad's button went down. */
  readonly press?: (code: string) => void;
  /** Once a frame: adds the movement of what is held, over this much of the game's time. A bare fraction would be boxed. */
  readonly gather: (span: { readonly seconds: number }) => void;
  /** Once a tick: writes the world's commands. `ticksLeft` counts this one and the rest of the frame's. */
  readonly issue: (ticksLeft: number) => void;
  readonly clear: () => void;
}

export interface Game {
  readonly scene: Scene;
  readonly controls: Controls;
  /** Changes where the field goes. */
  readonly arrange?: (layout: Layout) => Layout;
  /** What lies over the field in play. */
  readonly hud: (session: Session) => ComponentChild;
  /** Heads the results screen, in place of "Cleared" or "Game over". */
  readonly headline?: (app: App) => string;
  /** The body of the results screen. */
  readonly summary: (session: Session) => ComponentChild;
}
