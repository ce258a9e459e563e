import type { ComponentChildren } from 'preact';
import { look, type Look } from '../Term.tsx';

export interface Column<Row> extends Look {
  label: string;
  cell: (row: Row, index: number) => ComponentChildren;
  /** Words read from the left. Numbers, the default, line up on the right. */
  text?: boolean;
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  /** The index of the row to highlight. */
  current?: number;
  /** The part that a row stands for. */
  part?: (row: Row, index: number) => string;
}

export function Table<Row>({ label, rows, columns, current, part }: Props<Row>) {
  const align = (column: Column<Row>) => (column.text ? 'text' : undefined);
  return (
    <div class="figure-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.label} scope="col" class={align(column)} {...look(column)}>
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} aria-current={index === current} data-part={part?.(row, index)}>
              {columns.map((column) => (
                <td key={column.label} class={align(column)} data-tone={column.tone}>
                  {column.cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
