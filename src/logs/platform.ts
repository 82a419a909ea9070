import type { Failure } from '../model/failure.ts';
import type { Platform } from '../model/platform.ts';

const PLATFORM_OF_LINKER: Partial<Record<string, Platform>> = {
  'lld-link': 'windows',
  'link.exe': 'windows',
  'ld64.lld': 'macos',
  apple: 'macos',
  'wasm-ld': 'wasm',
};

/** The platform that was built for, which in a cross build is not the runner's. */
export function platformShownBy(failure: Failure): Platform | undefined {
  const { detail, target, message, command = '' } = failure;
  const linker = 'linker' in detail ? detail.linker : undefined;
  const text = `${target} ${command.slice(0, 4000)} ${message}`;
  if (linker && PLATFORM_OF_LINKER[linker]) return PLATFORM_OF_LINKER[linker];
  if (/\.(?:exe|obj|dll|vcxproj)\b|\b[A-Z]:[\\/]\w/.test(text)) return 'windows';
  if (/\.dylib\b|apple-(?:macos|darwin)|-mmacosx|\/Xcode|\/Users\/runner\//.test(text)) return 'macos';
  return linker || /\.so\b|\/home\/\w/.test(text) ? 'linux' : undefined;
}
