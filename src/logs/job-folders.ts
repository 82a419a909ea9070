// Where a job kept its checkout and its build, as far as its log shows.
import type { JobFolders } from '../model/failure.ts';
import { withSlashes } from '../model/text/paths.ts';
import { detached } from '../model/text/plain.ts';

/** Every line that is worth finding in a long log has one of these. */
export const FOLDER_WORDS = ['Working directory is', 'Build files have been written'];

const CHECKOUT = /^Working directory is '(.{1,500})'$/;
const TESTS = /^Test project (.{1,500})$/;
const BUILD =
  /^-- Build files have been written to: (.{1,500})$|^Build dir: (.{1,500})$|^ninja: Entering directory [`'](.{1,500})'$/;
const GIVEN =
  /\b(?:cmake(?: .{0,300})? (?:-B ?|--build )|ctest .{0,200}?--test-dir |(?:meson test|ninja) -C ?)"?([\w./][\w./+-]{0,200})"?(?: |$)/;

export class FolderReader {
  folders: JobFolders = {};
  #isBuildReported = false;

  read(text: string): void {
    if (!/directory|project|uild|-B|-C|-dir/.test(text)) return;
    const [checkout, tests, reported, given] = [CHECKOUT, TESTS, BUILD, GIVEN].map((pattern) => {
      const path = pattern.exec(text)?.slice(1).find(Boolean);
      return path && detached(withSlashes(path));
    });
    const { folders } = this;
    if (checkout) this.folders = { checkout, ...folders };
    else if (tests) this.folders = { ...folders, tests };
    // A build that configures a dependency inside its own folder is still the job's build.
    else if (reported && !reported.startsWith(`${folders.build}/`)) this.folders = { ...folders, build: reported };
    else if (given && !this.#isBuildReported) this.folders = { ...folders, build: given };
    this.#isBuildReported ||= Boolean(reported);
  }
}
