import type { Manager } from './manager.ts';

export const downloads: Manager = {
  name: 'a download',
  complaints: [
    [
      'not-found',
      /^(?:curl: \(22\) )?The requested URL returned error: (?:404|410)|(?:^|\d )ERROR (?:404|410): |^wget: server returned error: HTTP\/\S{1,3} 404|^HTTP Error 404: |Error downloading .{1,1500}: GET returned 404/,
    ],
    [
      'wrong-hash',
      /^-- Hash mismatch, removing|^file DOWNLOAD HASH mismatch|^sha\d{1,3}sum: WARNING: \d{1,9} computed checksums? did NOT match/,
    ],
  ],
  mentions: [
    /^(?:-- Using src=|error: downloading |Downloading \S{1,100} (?:source|patch) from |.{0,200}Error downloading \[|--[\d :-]{19}-- {2}|\+ (?:curl|wget) .{0,200}?)'?(?<name>(?:https?|ftp):[^\s',\]]{1,1000})/,
    /^expected(?: hash)?: ['[](?<version>[\da-f]{1,128})/,
  ],
};
