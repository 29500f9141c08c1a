import { rulesets } from '../../src/content/rulesets';
import { settle } from '../../src/core/difficulty';
import type { CampaignRuleset } from '../../src/core/rules/ruleset';
import { DEFAULT_SETUP, type FlightSetup } from '../../src/core/setup';
import type { Ticks } from '../../src/core/time';
import { pilots, type PilotName } from '../../src/pilot/pilots';
import { advance, startRecording, type Recording } from '../../src/run/recording';
import { isOver, startRun, step } from '../../src/run/run';

export const STAGES: number = settle<CampaignRuleset>(rulesets.campaign, 'normal').stages.length;

/** A run that a pilot has flown ahead of time, so that its thinking is in no measurement. */
export interface Flight {
  readonly recording: Recording;
  /** The enemy's bullets after each tick. */
  readonly bullets: readonly number[];
  /** The ticks that end a stage. */
  readonly stageEnds: readonly Ticks[];
}

export const flyAhead = (
  choices: Partial<FlightSetup>,
  pilot: PilotName,
  mostTicks = Infinity,
  rules = rulesets,
): Flight => {
  const run = startRun(rules, { ...DEFAULT_SETUP, ...choices });
  const { commands, progress } = run.world;
  const recording = startRecording(run);
  const nextCommand = pilots[pilot](run.world, run.setup.seed, (command) => {
    commands[0] = command;
    step(run);
  });
  const bullets: number[] = [];
  const stageEnds: Ticks[] = [];
  while (!isOver(run) && progress.tick < mostTicks) {
    commands[0] = nextCommand();
    advance(recording);
    bullets.push(run.world.bullets.alive);
    if (progress.stagesCleared > stageEnds.length) stageEnds.push(progress.tick);
  }
  return { recording, bullets, stageEnds };
};

let campaign: Flight | undefined;

/** The whole campaign on normal, flown by the looper, whose loops keep the effects and the HUD busy. */
export const wholeCampaign = (): Flight => {
  campaign ??= flyAhead({}, 'looper');
  if (campaign.stageEnds.length < STAGES) throw new Error('The looper lost the campaign.');
  return campaign;
};
