import type { Row, Tables } from '../plugin/tables';

export type FormatTable = 'importers' | 'exporters';

/** A plugin's importer or exporter, for one of its extensions. */
export interface Format<Table extends FormatTable> {
  extension: string;
  plugin: string;
  handler: Row<Table>;
}

/** The id of the question that chooses among importers that share an extension. Its answer is a plugin's id. */
export const PLUGIN_QUESTION = 'plugin';

/** All of them, or those of an extension. They are in load order, which has the built-in plugins first. */
export function formatsOf<Table extends FormatTable>(
  tables: Tables,
  table: Table,
  of?: string,
): Format<Table>[] {
  return [...(tables[table] as Map<string, Row<Table>>)].flatMap(([key, handler]) => {
    const [extension = '', plugin = ''] = key.split(' for ');
    return of === undefined || of === extension ? { extension, plugin, handler } : [];
  });
}
