export type Platform = 'linux' | 'windows' | 'macos' | 'wasm';

/** The platform that a job's name or labels announce. */
export function platformNamed(text: string): Platform | undefined {
  if (/wasm|emscripten/i.test(text)) return 'wasm';
  if (/windows|win32|win64|msvc|mingw/i.test(text)) return 'windows';
  if (/mac ?os|darwin|osx/i.test(text)) return 'macos';
  return /linux|ubuntu|debian|fedora/i.test(text) ? 'linux' : undefined;
}
