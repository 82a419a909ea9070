import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

/** Markdown as GitHub renders it, with any HTML in it let through. */
export const toHtml = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

/** What is live on the page: everything but code. */
export const outsideCode = (markdown) => toHtml(markdown).replace(/<code[^>]*>[^<]*<\/code>/g, '');
