import type { Finding, PreflightReport } from '@sequoia/sdk/internal';

/** Gathers a report. What is the same in every song, such as an object's problem, is listed once. */
export class Findings implements PreflightReport {
  readonly errors: Finding[] = [];
  readonly warnings: Finding[] = [];
  private readonly listed = new Set<string>();

  add(spoilsShow: boolean, finding: Finding): void {
    const { text, values, object, section, song, at } = finding;
    const key = JSON.stringify([text, values, object && !section ? object : [song, section, at]]);
    if (this.listed.size < this.listed.add(key).size)
      (spoilsShow ? this.errors : this.warnings).push(finding);
  }

  /** For a message that is already whole. */
  say(spoilsShow: boolean, message: string, rest: Omit<Finding, 'text' | 'values'>): void {
    this.add(spoilsShow, { text: message, values: [], ...rest });
  }

  mention(message: string): boolean {
    return [...this.errors, ...this.warnings].some(({ values }) =>
      values.some((value) => String(value).includes(message)),
    );
  }
}
