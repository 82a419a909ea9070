// What the usual programs of a CI script do when something goes wrong. Any other program may do anything.

const PLAIN_TOOLS = new Set(
  `[ : awk basename cat cd chmod cut date df dirname du echo exit export false free getconf grep head id kill local ls mkdir
  nproc popd printf pushd pwd read readlink realpath return rm sed shift sleep sort sysctl tail test tr true type ulimit uname
  unset wc which whoami`.split(/\s+/),
);

const REPORTING_TOOLS = [
  /^(?:apt|apt-get|add-apt-repository|dpkg|dnf|yum|apk|pacman|zypper|brew|vcpkg|cpanm|rustup|pip[\d.]*) /,
  /^(?:curl|wget|git|gh|aws|az|gcloud|gsutil|rsync|scp|codecov|tar|unzip|cp|mv|ln|tee|touch|install) /,
  /^(?:s?ccache|cc|c\+\+|(?:gcc|g\+\+|clang|clang\+\+)[-\d]*) /,
  /^(?:cmake (?!.*-P )|(?:ninja|ctest|meson|bazel|bazelisk|msbuild|mvnw?|gradlew?|pytest) )/,
  /^(?:python[\d.]*|py) -m (?:pip|venv|ensurepip|build|pytest|unittest) /,
  /^(?:npm|yarn|pnpm|bun|bundle|uv|(?:micro)?mamba|conda) (?:$|(?:ci|i|pip|venv|create|env|config) )/,
  /^(?:cargo|go|dotnet|docker|podman) (?:\+\S+ )?(?:build|buildx|test|check|clippy|vet) /,
  // Most other tools say by a verb that they only download or upload.
  /^(?!g?make )[\w-]+ (?:(?!run )[\w-]+ )?(?:install|add|get|update|sync|restore|fetch|download|upload|pull|push|login) /,
];

/** A tool may be called by its path, but `./scripts/test` is no tool. */
const FOLDER_OF_A_TOOL = /^(?:\/|.*v?env\w*\/)(?:.*\/)?(?:s?bin|Scripts)\/|^.*\/(?=(?:gradlew|mvnw|vcpkg)$)/;

const nameOf = (program = ''): string => program.replace(/\.exe$/, '').replace(FOLDER_OF_A_TOOL, '');
const lineOf = ([program, ...args]: string[]): string => `${[nameOf(program), ...args].join(' ')} `;

/** It neither downloads nor builds, so an error of the runner or the network is not its own. */
export const isPlainTool = (words: string[]): boolean =>
  PLAIN_TOOLS.has(nameOf(words[0])) || /^command -v |^\S+ --version $/.test(lineOf(words));

/** It says why it fails, so its last error is the reason. */
export const reportsItsFailures = (words: string[]): boolean =>
  REPORTING_TOOLS.some((tool) => tool.test(lineOf(words)));
