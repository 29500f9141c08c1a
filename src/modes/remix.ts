/**
 * Cuts new stages from the campaign's. Each is an unbroken stretch of one ground that ends at a midboss
 * or a boss, so tracks join up and guns keep their footing. The ground is mirrored as a whole, or not,
 * and so is each section's air traffic, by itself.
 */
import { randomBetween, type RandomStream } from '../core/random';
import type { CampaignRuleset } from '../core/rules/ruleset';
import type { Cue, Place, Section, Stage } from '../core/rules/stages';

export const pick = <Item>(stream: RandomStream, items: readonly Item[]): Item =>
  items[Math.floor(randomBetween(stream, 0, items.length))];

const isFlying = (cue: Cue): boolean => cue.enemy.layer === 'air';

const mirrorCues = (section: Section, width: number, flying: boolean): Cue[] =>
  section.cues.map((cue) => (isFlying(cue) === flying ? { ...cue, lane: width - cue.lane, hand: -cue.hand } : cue));

const moveScenery = (section: Section, move: (place: Place) => Place): Section => ({
  ...section,
  regions: section.regions.map((region) => ({ ...region, from: move(region.from), to: move(region.to) })),
  props: section.props.map((prop) => ({ ...prop, ...move(prop) })),
});

const mirrorAir = (section: Section, width: number): Section => ({
  ...section,
  cues: mirrorCues(section, width, true),
  gusts: section.gusts.map((gust) => ({ ...gust, wind: -gust.wind })),
});

const mirrorGround = (section: Section, width: number): Section => {
  const moved = moveScenery(section, ({ at, x }) => ({ at, x: width - x }));
  const props = moved.props.map((prop) => ({ ...prop, angle: -prop.angle }));
  return { ...moved, props, cues: mirrorCues(section, width, false) };
};

/** Gives a section the scenery of the one before it, which is still in sight as it begins. */
const withLeadIn = (section: Section, before: Section): Section => {
  const scale = before.groundSpeed / section.groundSpeed;
  const { regions, props } = moveScenery(before, ({ at, x }) => ({
    at: Math.round((at - before.duration) * scale),
    x,
  }));
  return { ...section, regions: [...regions, ...section.regions], props: [...props, ...section.props] };
};

/** Some of the sections that lead up to a stage's midboss or boss, and then that fight. */
export const remix = (
  stream: RandomStream,
  stage: Stage,
  finale: 'midboss' | 'boss',
  { field: { width }, leastPower }: CampaignRuleset & { readonly leastPower: number },
): Stage => {
  const { sections } = stage;
  const last = sections.findIndex(({ gate }) => gate === finale);
  const earliest = sections.findLastIndex(({ gate }, index) => index < last && gate !== 'time') + 1;
  const first = Math.floor(randomBetween(stream, earliest, last));
  const flipsGround = pick(stream, [false, true]);

  const stretch = sections.slice(first, last + 1).map((original, index): Section => {
    let section = index === 0 && first > 0 ? withLeadIn(original, sections[first - 1]) : original;
    if (flipsGround) section = mirrorGround(section, width);
    if (pick(stream, [false, true])) section = mirrorAir(section, width);
    const notices = section.notices.filter(({ says }) => says === 'warning');
    return { ...section, notices, gate: section.gate === 'time' ? 'time' : 'boss' };
  });
  return { ...stage, power: Math.max(stage.power, leastPower), sections: stretch };
};
