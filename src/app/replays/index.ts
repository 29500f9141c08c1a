import './replays.css';

export { takeUp } from './actions';
export { CarryOver } from './backup';
export { RunActions, RunHud, RunNotes } from './in-run';
export { Logbook } from './logbook';
export { openText } from './opening';
export { Practice } from './practice';
