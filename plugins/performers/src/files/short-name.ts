/** Without the namespaces that exporters put before every name, and that would fill a narrow list: `mixamorig:Hips`. */
export const shortName = (name: string): string => name.replace(/^.*:(?=.)/, '');
