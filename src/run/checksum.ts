import { stir } from '../core/random';

/** Eight hex digits. It guards against accidents, not against forgery. */
export const hashText = (text: string): string => {
  let hash = 0;
  for (let place = 0; place < text.length; place++) hash = stir(hash, text.charCodeAt(place));
  return (hash >>> 0).toString(16).padStart(8, '0');
};
