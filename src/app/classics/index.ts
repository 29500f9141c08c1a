/** The classics come in a script of their own, which the title does not wait for. */
export { createClassicGame } from './game';
export { Classics } from './menu';
