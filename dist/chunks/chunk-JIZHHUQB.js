import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{trusted}from"./chunk-KCBIEK5R.js";function isAnyArrayBuffer(x){if(x instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&x instanceof SharedArrayBuffer)return!0;if(!x||typeof x.byteLength!="number")return!1;let s=Object.prototype.toString.
call(x);return s==="[object ArrayBuffer]"||s==="[object SharedArrayBuffer]"}function fromSource(x){if(x instanceof Uint8Array)return x;if(ArrayBuffer.isView(x))return new Uint8Array(x.buffer,x.byteOffset,
x.byteLength);if(isAnyArrayBuffer(x)){if("detached"in x)return x.detached===!0?new Uint8Array:new Uint8Array(x);try{return new Uint8Array(x)}catch{return new Uint8Array}}throw new TypeError("Argument \
must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(input){let u8=fromSource(input);return u8.length>=3&&u8[0]===239&&u8[1]===187&&u8[2]===191?"utf-8":u8.length<2?null:
u8[0]===255&&u8[1]===254?"utf-16le":u8[0]===254&&u8[1]===255?"utf-16be":null}function encodingOf(start){let[first=0,second=0]=start,isWide=start.length>1&&first===0!=(second===0)&&first+second<128;return getBOMEncoding(start)??(isWide?first===0?"utf-16be":"utf-16le":"utf-8")}function decodeText(bytes){
let text=new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r{1,2}\n/g,`
`);return text.includes(`
`)?text:text.replaceAll("\r",`
`)}var MiB=1024*1024,LIMITS={logBytes:8192*MiB,lineLength:MiB,keptLogBytes:8*MiB,keptRunBytes:64*MiB,blockLines:2e4,blockCharacters:16*MiB,failures:2e3,symbolsPerFailure:2e3,lintFindings:1e3,failedJobs:256,
commentBytes:16*MiB,archiveBytes:512*MiB,archiveExpandedBytes:8192*MiB,archiveEntries:2e4,diffBytes:64*MiB,historyPathBytes:2*MiB,configBytes:MiB,sourceFileBytes:32*MiB,cmakeFileBytes:128*MiB,cmakeSteps:5e6,
nesting:400,cmakeTargets:5e4,cmakeVariables:3e5,cmakeWork:4e8,cmakeValueLength:4*MiB},inMiB=bytes=>trusted(`${bytes/MiB} MiB`);export{encodingOf,decodeText,LIMITS,inMiB};
