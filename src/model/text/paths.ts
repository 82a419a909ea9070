// Paths here name things in repositories and on other machines, so they never depend on the host's conventions.

export const withSlashes = (path: string): string => path.replaceAll('\\', '/');

export function baseName(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return name.includes('\\') ? name.slice(name.lastIndexOf('\\') + 1) : name;
}

/** Empty for a file at the top. */
export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

/** The nearest first, down to the top of the repository. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = path; folder !== '';) folders.push((folder = folderOf(folder)));
  return folders;
}

/** The name without its folder and its last extension. */
export const stemOf = (path: string): string => baseName(path).replace(/(?<=.)\.[^.]*$/, '');

export const isWithin = (path: string, folder: string): boolean =>
  folder === '' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));

export const isAbsolute = (path: string): boolean => /^(?:[A-Za-z]:)?\//.test(path);

/** The path, and what is left of it as each leading folder is taken off. */
export const tailsOf = (segments: string[]): string[] => segments.map((_, at) => segments.slice(at).join('/'));

export const endsWithPath = (path: string, tail: string): boolean => path === tail || path.endsWith(`/${tail}`);

/** The name inside `a/b/libname.so.1`, `name.lib` or `name.exe`. */
export function artifactStem(path: string): string {
  const name = baseName(path);
  const library = /^(?:lib)?(.+?)(?:\.dll\.a|\.a|\.so(?:\.[\w.]{1,30})?|(?:\.\d{1,9}(?:git)?){0,3}\.dylib)$/.exec(name);
  return library?.[1] ?? name.replace(/\.(?:exe|lib|dll|wasm|js|html)$/i, '');
}

const OBJECT_FOLDER = /(?:^|\/)(?:CMakeFiles\/)?([^/]+)\.dir\//;
export const isLibraryFile = (path: string): boolean => /\.(?:a|lib|dll|dylib|so(?:\.[\w.]{1,30})?)$/i.test(path);

/** The target that an object's path names, as in `lib/CMakeFiles/core.dir/a.cpp.o`. */
export const targetNameInObjectPath = (path: string): string | undefined => OBJECT_FOLDER.exec(withSlashes(path))?.[1];

/** Without the `./` and `../` that lead it. */
export const withoutLeadingDots = (path: string): string => path.replace(/^(?:\.{1,2}\/)+/, '');
