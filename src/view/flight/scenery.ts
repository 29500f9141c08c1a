/** What lies between the ground and the craft: things built on it, cloud, wind and weather. */
import { lookId } from '../../core/looks';
import { TAU } from '../../core/maths';
import { scatter } from '../../core/random';
import type { Figure } from '../atlas';
import type { Camera } from '../camera';
import { burst, spray } from '../effects/burst';
import { roll } from '../effects/dice';
import type { Effects } from '../effects/effects';
import { createPose, stampFigure, stampShadow } from '../figures';
import type { Overflight } from '../ground/ground';
import { terrains } from '../ground/terrains';
import { stamp, type Stamps } from '../stamps';

export interface Scenery {
  /** Call each tick. The wind is the simulation's. */
  readonly tick: (camera: Camera, weather: { readonly wind: number }) => void;
  readonly stampProps: (stamps: Stamps, figures: readonly Figure[], camera: Camera) => void;
  readonly stampClouds: (stamps: Stamps, camera: Camera) => void;
}

const CLOUDS = ['cloud-1', 'cloud-2', 'cloud-3'].map(lookId);
/** The sky is cut into cells of this size, and each holds a cloud. */
const CELL_WIDTH = 470;
const CELL_HEIGHT = 330;
/** No cloud reaches farther than this from its centre. */
const CLOUD_REACH = 270;
/** Cloud passes this many times as fast as the ground, and drifts by itself too, in units a tick. */
const PARALLAX = 1.7;
const DRIFT = 0.3;
/** Radians a second of wind that are shown by one streak a tick. */
const WIND_PER_STREAK = 0.6;

const gale = (heading: number): ReturnType<typeof spray>[] => [
  spray('streak', { count: 0.99, span: 40, speed: 11, heading, arc: 0.04, keep: 1, spread: 1 }),
];
const EASTWARD = gale(TAU * 0.21);
const WESTWARD = gale(-TAU * 0.21);

export const createScenery = (overflight: Overflight, effects: Effects): Scenery => {
  const pose = createPose();
  const sky = { flown: 0.5, speed: 0.5 };

  const tick = ({ left, top, width, height }: Camera, { wind }: { readonly wind: number }): void => {
    const { origin } = effects;
    sky.speed = effects.scroll * PARALLAX + DRIFT + overflight.veil * 9;
    sky.flown += sky.speed;
    origin.x = left + width / 2;
    origin.y = top + height * 0.4;
    origin.reachX = width * 0.6;
    origin.reachY = height * 0.6;
    origin.size = 1;
    burst(effects, terrains[overflight.map.name].weather);
    if (roll() * WIND_PER_STREAK < Math.abs(wind)) burst(effects, wind > 0 ? EASTWARD : WESTWARD);
  };

  const stampProps = (stamps: Stamps, figures: readonly Figure[], { top, height }: Camera): void => {
    const { map, distance, veil } = overflight;
    pose.time = effects.time;
    pose.opacity = 1 - veil;
    for (let index = 0; index < map.props.length; index++) {
      const { look, x, y, angle } = map.props[index];
      // Twice its size leaves room for a wake or a lighthouse's beam.
      const reach = Math.max(figures[look].width, figures[look].height, 90) * 2;
      if (y + distance < top - reach || y + distance > top + height + reach) continue;
      pose.look = look;
      pose.x = x;
      pose.y = y + distance;
      pose.angle = angle;
      stampShadow(stamps, figures, pose);
      stampFigure(stamps, figures, pose);
    }
  };

  const stampClouds = (stamps: Stamps, { left, top, width, height }: Camera): void => {
    const { cloudCover } = terrains[overflight.map.name];
    const opacity = cloudCover + (1 - cloudCover) * overflight.veil;
    const lastRow = Math.floor((top + height + CLOUD_REACH - sky.flown) / CELL_HEIGHT);
    const lastColumn = Math.floor((left + width + CLOUD_REACH) / CELL_WIDTH);
    for (let row = Math.ceil((top - CLOUD_REACH - sky.flown) / CELL_HEIGHT); opacity > 0 && row <= lastRow; row++) {
      for (let column = Math.floor((left - CLOUD_REACH) / CELL_WIDTH); column <= lastColumn; column++) {
        const lot = scatter(row, column);
        const x = (column + lot) * CELL_WIDTH;
        if (x < left - CLOUD_REACH || x > left + width + CLOUD_REACH) continue;
        const index = stamp(stamps, CLOUDS[Math.floor(lot * 300) % CLOUDS.length]);
        stamps.x[index] = x;
        stamps.y[index] = row * CELL_HEIGHT + sky.flown;
        stamps.velocityY[index] = sky.speed;
        stamps.scale[index] = 1 + ((lot * 37) % 0.55);
        stamps.opacity[index] = opacity;
      }
    }
  };

  return { tick, stampProps, stampClouds };
};
