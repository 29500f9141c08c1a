const counted = (figure: string | number, count: number, noun: string): string =>
  `${figure} ${noun}${count === 1 ? '' : 's'}`;

export const classics = {
  classics: 'Classics',
  howTo: {
    'plane-war': 'Steer, and shoot them down. Don’t crash.',
    thunder: 'Down them, then catch their coins.',
    cannon: 'Slide and fire. Down them before they land.',
    'crash-ball': 'For two: a finger each, or W/S and ↑/↓.',
    rally: 'Angle the ball past the computer.',
  },
  /** Each is given its result's first part, written and as a number, and its second. */
  results: {
    'plane-war': (points: string): string => points,
    thunder: (coins: string, count: number): string => counted(coins, count, 'coin'),
    'crash-ball': (returns: string): string => `Rally of ${returns}`,
    rally: (rounds: string, count: number, returns: number): string =>
      `${counted(rounds, count, 'round')}, ${counted(returns, returns, 'return')}`,
  },
  seconds: (figure: string): string => `${figure} s`,
  escaped: 'Escaped',
  escapedCount: (count: number): string => `Escaped ${count}`,
  enemiesLeft: (count: number): string => `${count} left`,
  shotsFired: 'Shots',
  hit: 'Hit',
  crash: 'Crash',
  directions: { up: 'Up', left: 'Left', right: 'Right', down: 'Down' },
  players: ['Player A', 'Player B'],
  wins: (player: string): string => `${player} wins`,
  rallyCount: (count: number): string => `Rally ${count}`,
  round: (number: number): string => `Round ${number}`,
  returnCount: (count: number): string => `Returns ${count}`,

  tinker: 'Tinker',
  tinkered: 'Tinkered',
  tinkerPrice: 'A game with changed numbers sets no record.',
  tinkerNames: {
    speed: 'Cannon speed, by keys',
    interval: 'Time between shots',
    shotSpeed: 'Shot speed',
    shotSize: 'Shot size',
    enemies: 'Enemies',
    win: 'Words for winning',
    lose: 'Words for losing',
  },
  cannonWords: { win: 'You win', lose: 'You lose' },
  reset: 'Reset',
};
