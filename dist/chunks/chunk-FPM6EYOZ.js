import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{InputError,messageOf}from"./chunk-EZKISV6C.js";import{accessSync,constants,statSync}from"node:fs";import path from"node:path";function writable(file){let whole=path.resolve(file);try{let stat=statSync(whole,{throwIfNoEntry:!1});if(stat?.isDirectory())throw new Error("it is a folder");return accessSync(stat?whole:path.dirname(
whole),constants.W_OK),whole}catch(error){throw new InputError(`--output "${file}" cannot be written: ${messageOf(error)}.`)}}export{writable};
