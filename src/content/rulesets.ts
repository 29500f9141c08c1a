import type { Rulesets } from '../core/rules/ruleset';
import { campaign } from './campaign';

export const rulesets: Rulesets = { campaign };
