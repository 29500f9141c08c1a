/**
 * A world's memory: one table of 32-bit cells, with a row for each component field and an entity id
 * as the index into every row. A pool is therefore a rectangle of the table, which is what lets a
 * snapshot, or the GPU, take it in one copy.
 */
export interface Table {
  /** Cells in a row: the highest entity id, plus one. */
  readonly width: number;
  readonly cells: Int32Array;
  rowsUsed: number;
}

declare const refersTo: unique symbol;

/** Holds the catalogue numbers of rules of one type; 0 is none. */
export type RuleColumn<Rule> = Int32Array & { readonly [refersTo]?: Rule };

export type Column = Float32Array | Int32Array;

export const createTable = (width: number, rows: number): Table => ({
  width,
  cells: new Int32Array(width * rows),
  rowsUsed: 0,
});

const takeRow = (table: Table): number => table.rowsUsed++ * table.width * Int32Array.BYTES_PER_ELEMENT;

export const floats = (table: Table): Float32Array => new Float32Array(table.cells.buffer, takeRow(table), table.width);

export const integers = (table: Table): Int32Array => new Int32Array(table.cells.buffer, takeRow(table), table.width);

/** Where a column starts in its table's `cells`. */
export const startOf = (column: Column): number => column.byteOffset / Int32Array.BYTES_PER_ELEMENT;
