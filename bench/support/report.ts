export const percentile = (values: ArrayLike<number>, percent: number): number =>
  Float64Array.from(values).sort()[Math.round(((values.length - 1) * percent) / 100)];

export const median = (values: ArrayLike<number>): number => percentile(values, 50);

/** Prints rows as a Markdown table, the first as its heading. */
export const printTable = (rows: readonly (readonly (string | number)[])[]): void => {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const row of cells.toSpliced(1, 0, rule)) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
  console.log();
};

/** Sets a figure against its target. A miss fails the command. */
export const judge = (target: string, figure: string, isMet: boolean): void => {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${target}: ${figure}`);
  if (!isMet) process.exitCode = 1;
};
