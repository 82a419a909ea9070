import { type Config, DEFAULT_CONFIG_PATH, EMPTY_CONFIG } from '../model/config.ts';
import type { Snapshots } from '../model/tree.ts';

/** Never the head's, which the change could have written. The parser is loaded only if there is a file. */
export async function configAtBase(snapshots: Snapshots | undefined): Promise<Config> {
  const content = [...(snapshots?.base.read([DEFAULT_CONFIG_PATH]) ?? [])][0]?.[1];
  return content ? (await import('./config.ts')).parseConfig(content, DEFAULT_CONFIG_PATH) : EMPTY_CONFIG;
}
