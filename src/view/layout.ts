/** Fits the field to the screen: scaled, never stretched or cropped. Lengths are CSS pixels. */
import { clamp } from '../core/maths';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Screen extends Size {
  /** What notches and system bars cover. */
  readonly insetTop: number;
  readonly insetBottom: number;
  readonly pixelRatio: number;
}

export interface Layout {
  readonly screen: Screen;
  readonly field: Size;
  /** CSS pixels a field unit. */
  readonly scale: number;
  /** The field's top left corner. */
  readonly left: number;
  readonly top: number;
  /** Where the HUD has room: above and below the field, beside it, or only over it. */
  readonly hud: 'stacked' | 'beside' | 'over';
}

const HUD_HEIGHT = 60;
/** With less above the field than this, the score lies over it. */
const LEAST_HUD_HEIGHT = 44;
const LEAST_HUD_WIDTH = 150;
/** Of the spare height. The rest goes below, where the thumb is. */
const SHARE_ABOVE = 0.45;

export const layOut = (screen: Screen, field: Size): Layout => {
  const height = screen.height - screen.insetTop - screen.insetBottom;
  const scale = Math.min(screen.width / field.width, height / field.height);
  const left = (screen.width - field.width * scale) / 2;
  const spare = height - field.height * scale;
  const above = clamp(Math.max(HUD_HEIGHT, spare * SHARE_ABOVE), 0, spare);
  const hud = left >= LEAST_HUD_WIDTH ? 'beside' : above >= LEAST_HUD_HEIGHT ? 'stacked' : 'over';
  return { screen, field, scale, left, top: screen.insetTop + above, hud };
};
