const MARK = '↵';

/** A field of one line drops line breaks, such as an imported shot's notes have, so a mark stands for each. */
export const markBreaks = (text: string): string => text.replace(/\r\n?|\n/g, MARK);

export const restoreBreaks = (text: string): string => text.replaceAll(MARK, '\n');
