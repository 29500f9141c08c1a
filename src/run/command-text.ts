/**
 * A run's commands as text, one player after another. A thumb changes speed smoothly and rests often,
 * so each entry is the change in the move, and may go on to give the buttons and a count of repeats.
 */
import { moveXOf, moveYOf, packCommand, STEPS_PER_UNIT } from '../core/command';
import type { Ticks } from '../core/time';
import { digitsOf, fold, readDigits, unfold } from './digits';
import { Refusal } from './refusal';

export const writeCommands = (commands: Int32Array, players: number): string[] =>
  Array.from({ length: players }, (_, player) => {
    const entries: string[] = [];
    for (let index = player, before = 0; index < commands.length; index += players) {
      const command = commands[index];
      let repeats = 0;
      for (; commands[index + players] === command; index += players) repeats++;
      const buttons = command ^ packCommand(moveXOf(command), moveYOf(command), 0);
      const across = fold((moveXOf(command) - moveXOf(before)) * STEPS_PER_UNIT);
      const down = fold((moveYOf(command) - moveYOf(before)) * STEPS_PER_UNIT);
      const more = buttons === 0 && repeats === 0 ? '' : digitsOf(buttons) + digitsOf(repeats);
      entries.push(digitsOf(2 * across + (more ? 1 : 0)) + digitsOf(down) + more);
      before = command;
    }
    return entries.join('');
  });

export const readCommands = (texts: readonly string[], ticks: Ticks): Int32Array => {
  const commands = new Int32Array(ticks * texts.length);
  texts.forEach((text, player) => {
    const { next, isDone } = readDigits(text);
    let tick = 0;
    for (let before = 0; !isDone() && tick <= ticks;) {
      const lead = next();
      const moveX = moveXOf(before) + unfold(Math.floor(lead / 2)) / STEPS_PER_UNIT;
      const moveY = moveYOf(before) + unfold(next()) / STEPS_PER_UNIT;
      before = packCommand(moveX, moveY, lead % 2 === 1 ? next() : 0);
      const end = tick + 1 + (lead % 2 === 1 ? next() : 0);
      for (; tick < end && end <= ticks; tick++) commands[tick * texts.length + player] = before;
      tick = end;
    }
    if (tick !== ticks) throw new Refusal('damaged', `It is damaged: its commands do not last its ${ticks} ticks.`);
  });
  return commands;
};
