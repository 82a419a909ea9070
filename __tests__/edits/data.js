// Files of data and scripts that hold the number.
import { posix } from 'node:path';
import { lines } from './project.js';

const WELL_KNOWN = [
  'README.md',
  'CHANGELOG.md',
  'LICENSE',
  'VERSION',
  'AUTHORS',
  '.clang-format',
  '.editorconfig',
  '.gitignore',
];
const ENDINGS = [
  '.txt',
  '.md',
  '.rst',
  '.json',
  '.yml',
  '.cfg',
  '.html',
  '.svg',
  '.py',
  '.td',
  '.h',
  '.in',
  '',
  '-größe.txt',
];

function newDataFile(project, content) {
  const known = project.pick(WELL_KNOWN);
  return project.oneIn(4) && !project.files.has(known)
    ? project.write(known, content)
    : project.add(project.pick(ENDINGS), content);
}

/** The path of a file whose text is the number. */
export function dataFile(project) {
  if (!project.oneIn(8)) return newDataFile(project, project.seven());
  return project.oneOf({
    'link to data': () => {
      const path = project.pathFor('.txt');
      const [right, wrong] = [project.seven(), '8'].map((text) =>
        posix.relative(posix.dirname(path), newDataFile(project, text)),
      );
      return project.write(path, { link: project.switch(right, wrong) });
    },
  });
}

const fromScript = (script, path) => `"$(dirname "$0")/${posix.relative(posix.dirname(script), path)}"`;

const SCRIPTS = {
  'script with the number': (project) => `echo ${project.seven()}`,
  'script that names a file': (project, script) => `cat ${fromScript(script, dataFile(project))}`,
  'script that runs a script': (project, script) =>
    `sh ${fromScript(script, project.add('.sh', `echo ${project.seven()}`))}`,
  'script that reads a folder': (project, script) => {
    const folder = project.folder();
    project.write(`${folder}/${project.name()}${project.pick(ENDINGS)}`, project.seven());
    return `cat ${fromScript(script, folder)}/*`;
  },
  'script that builds a file name': (project, script) => {
    const [stem, ending] = [project.pathFor(''), project.pick(['txt', 'md', 'dat'])];
    project.write(`${stem}.${ending}`, project.seven());
    return lines(`kind=${ending}`, `cat ${fromScript(script, stem)}.$kind`);
  },
};

/** The path of a shell script that prints the number. */
export function printingScript(project) {
  const path = project.pathFor(project.pick(['.sh', '.sh', '']));
  return project.write(path, project.oneOf(SCRIPTS, path));
}

/** The words of a command that prints the number, the files that it may declare, and any keywords that it needs. */
export const printingCommand = (project) =>
  project.oneOf({
    cat: () => {
      const file = project.spell(dataFile(project));
      return { words: `cat ${file}`, depends: file, more: '' };
    },
    script: () => {
      const file = project.spell(printingScript(project));
      return { words: `sh ${file}`, depends: file, more: '' };
    },
    'script in a working directory': () => ({
      words: `sh ${printingScript(project)}`,
      depends: '',
      more: 'WORKING_DIRECTORY $[CMAKE_SOURCE_DIR]',
    }),
  });
