// Signs that a script or a test goes through a tree of folders, and so reads files that it never names.
const RUNNABLE = /\.(?:py|sh|bash|pl|rb|[cm]?js|cmake|ps1)$|(?:^|\/)[^./]+$/;
const SEARCH =
  /\b(?:os\.walk|rglob|GLOB_RECURSE|File::Find|Find\.find|recursive_directory_iterator|n?ftw|fts_open|filepath\.Walk\w{0,3}|WalkDir|Files\.walk\w{0,8}|ls-files)\b|["'/]\*\*\/\*|recursive[:=] ?[Tt]rue|\bfind ["$.]|\b(?:git grep|grep -\w{0,9}[rR])| -Recurse\b/;
const TOP_FOLDER =
  /__file__.{0,40}(?:\.parent\.parent|\.parents\[|["']\.\.)|dirname\(.{0,20}dirname\(.{0,40}__file__|dirname .{0,40}\/\.\.|(?:__dirname|import\.meta|_LIST_DIR).{0,40}\.\.|--show-toplevel|\bls-files\b/;

export const isRunnable = (path: string): boolean => RUNNABLE.test(path);
export const searchesFolders = (text: string): boolean => SEARCH.test(text);
/** It goes up from its own place, or asks git. */
export const findsTopFolder = (text: string): boolean => TOP_FOLDER.test(text);
