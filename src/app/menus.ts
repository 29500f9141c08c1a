/** The screens that are loaded once the title is up. */
export { Classics } from './classics';
export { Logbook, Practice } from './replays';
export { Daily } from './screens/daily';
export { Stages } from './screens/stages';
export { SettingsScreen } from './settings/screen';
