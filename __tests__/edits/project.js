// A small project under construction, with the edits that would break it.
//
// In every text here, `$[NAME]` stands for CMake's or the shell's `${NAME}`, and a switch stands for a place that an
// edit changes. Each part of a project carries the number 7 from some file to some check, and each switch spoils it.
import { createHash } from 'node:crypto';
import { posix } from 'node:path';

const SWITCH = /«(\d+)»/g;
const WORDS = ['alder', 'birch', 'cedar', 'elm', 'fir', 'hazel', 'larch', 'maple', 'oak', 'pine', 'rowan', 'yew'];
const FOLDERS = [
  '',
  'src',
  'lib/core',
  'include',
  'tests',
  'docs',
  'tools',
  'third_party/x',
  'cmake',
  'examples',
  'ci',
];

export const computed = (variable, text) =>
  `execute_process(COMMAND echo ${text} OUTPUT_VARIABLE ${variable} OUTPUT_STRIP_TRAILING_WHITESPACE)`;

/** Ways to leave the absolute form of a path in a variable. */
const SETTINGS = [
  (variable, path) => `set(${variable} $[CMAKE_CURRENT_LIST_DIR]/${path})`,
  (variable, path) => `get_filename_component(${variable} ${path} ABSOLUTE)`,
  (variable, path) => `string(CONCAT ${variable} $[CMAKE_SOURCE_DIR] / ${path})`,
  (variable, path) => `if(CMAKE_SIZEOF_VOID_P GREATER 2)\n  set(${variable} $[CMAKE_SOURCE_DIR]/${path})\nendif()`,
  (variable, path) =>
    `set(${variable} $[CMAKE_SOURCE_DIR]/none)\nif(CMAKE_C_COMPILER_ID)\n  set(${variable} $[CMAKE_SOURCE_DIR]/${path})\nendif()`,
  (variable, path) => `${computed(variable, path)}\nset(${variable} $[CMAKE_SOURCE_DIR]/$[${variable}])`,
  (variable, path) => `set(${variable} $ENV{PWD}/${path})`,
];

export class Random {
  #count = 0;

  constructor(seed) {
    this.seed = seed;
  }

  below(limit) {
    return createHash('sha256').update(`${this.seed} ${this.#count++}`).digest().readUInt32BE() % limit;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  oneIn(times) {
    return this.below(times) === 0;
  }

  shuffled(items) {
    const rest = [...items];
    return items.map(() => rest.splice(this.below(rest.length), 1)[0]);
  }
}

export class Project extends Random {
  /** A file is a text, or `{ link }`. A text that comes out as "absent" is no file. */
  files = new Map();
  switches = [];
  /** Lines for the top of the top CMakeLists.txt. */
  prelude = [];
  /** What the CI job adds to its call of cmake, and the lines that it runs first. */
  job = { options: [], setup: [], presets: [] };
  version = this.pick(['3.10', '3.16', '3.20', '3.24']);
  #names = 0;
  #ways = [];

  name() {
    return this.pick(WORDS) + this.#names++;
  }

  /** Calls one of several named ways of doing a thing. The names on the way to a switch are its kind. */
  oneOf(ways, ...args) {
    const [name, way] = this.pick(Object.entries(ways));
    this.#ways.push(name);
    const result = way(this, ...args);
    this.#ways.pop();
    return result;
  }

  /** How many ways lie between the check and the thing that is being made. */
  get depth() {
    return this.#ways.length;
  }

  switch(before, after, isHarmless = false) {
    return `«${this.switches.push({ before, after, isHarmless, kind: this.#ways.join(' < ') }) - 1}»`;
  }

  seven() {
    return this.switch('7', '8');
  }

  /** Something to add to the number on its way, so that a file in the middle has a switch too. */
  zero() {
    return this.switch('0', '1');
  }

  folder() {
    return posix.join(this.pick(FOLDERS), this.name());
  }

  pathFor(ending) {
    return posix.join(this.oneIn(3) ? this.folder() : this.pick(FOLDERS), this.name() + ending);
  }

  write(path, content) {
    this.files.set(path, typeof content === 'string' ? `${content}\n` : content);
    return path;
  }

  add(ending, content) {
    return this.write(this.pathFor(ending), content);
  }

  /** A file that the edit adds, or with `isThere` removes. */
  addOptional(path, content, isThere = false) {
    const states = ['absent', `${content}\n`];
    this.files.set(path, this.switch(...(isThere ? states.reverse() : states)));
    return path;
  }

  /** One of the ways in which CMake code spells the absolute path of a file. */
  spell(path) {
    const variable = this.name();
    if (!this.oneIn(3)) return `$[${this.pick(['CMAKE_SOURCE_DIR', 'PROJECT_SOURCE_DIR', 'demo_SOURCE_DIR'])}]/${path}`;
    const { dir, name, ext } = posix.parse(path);
    const [start, rest] = this.pick([
      [posix.join(dir, name), ext],
      [path, ''],
      [dir || '.', `/${name}${ext}`],
    ]);
    this.prelude.push(this.pick(SETTINGS)(variable, start));
    return `$[${variable}]${rest}`;
  }

  /** A text with some of the switches thrown. */
  render(text, thrown) {
    return text
      .replace(SWITCH, (_, index) => this.switches[index][thrown.includes(Number(index)) ? 'after' : 'before'])
      .replace(/\$\[(\w+)\]/g, '${$1}');
  }

  filesWith(thrown) {
    const rendered = [...this.files].map(([path, content]) => [
      path,
      typeof content === 'string' ? this.render(content, thrown) : { link: this.render(content.link, thrown) },
    ]);
    return new Map(rendered.filter(([, content]) => content !== 'absent'));
  }
}

export const lines = (...parts) => parts.flat().filter(Boolean).join('\n');
