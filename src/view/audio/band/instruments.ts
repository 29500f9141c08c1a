/** The band that every theme draws on. */
import type { Instrument } from '../studio/patch';
import { backing, basses } from './backing';
import { drums } from './drums';
import { leads } from './leads';

const band = { ...drums, ...basses, ...backing, ...leads };

export type InstrumentName = keyof typeof band;
export const instruments: Readonly<Record<InstrumentName, Instrument>> = band;
