/** How the player likes the picture. None of it can change a run. */
export interface Viewing {
  /** How much colour and light the ground, clouds and smoke keep, from 0 to 1. */
  scenerySaturation: number;
  sceneryBrightness: number;
  /** Of the player's own shots, in hundredths. */
  shotOpacity: number;
  shakes: boolean;
  flashes: boolean;
}

export const PLAIN_VIEWING: Readonly<Viewing> = {
  scenerySaturation: 1,
  sceneryBrightness: 1,
  shotOpacity: 100,
  shakes: true,
  flashes: true,
};
